let prices = JSON.parse(sessionStorage.getItem('prices'));
let total = 0;

function f(root) {
  const label = root.appendChild(document.createElement('output'));
  new MutationObserver((records) => {
    for (const node of records.flatMap((record) => [...record.addedNodes])) if (node.nodeType === 1) total += prices.ticket;
    total = Math.round(total * 100) / 100;
    const text = total > 0 ? `Total: ${total}` : '';
    label.textContent = text;
  }).observe(root, { childList: true, subtree: true });
}
