const adopted = new WeakSet();

function showTimeline(event) {
  const detail = event.currentTarget.dataset.parcel;
  document.dispatchEvent(new CustomEvent('parcel:open', { detail }));
}

function adopt(button) {
  if (adopted.has(button)) return;
  adopted.add(button);
  // A copy comes without the carrier widget's click handlers.
  const plain = button.cloneNode(true);
  plain.addEventListener('click', showTimeline);
  button.replaceWith(plain);
}

function takeOverTracking(table) {
  new MutationObserver((records) => {
    for (const { addedNodes } of records) {
      for (const node of addedNodes) {
        if (node instanceof Element && node.matches('button.track')) adopt(node);
      }
    }
  }).observe(table, { childList: true, subtree: true });
}
