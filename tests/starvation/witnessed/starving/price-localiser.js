function formatPrice(cents, locale, currency) {
  const amount = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
  return amount + '&nbsp;' + currency;
}

function startLocaliser(container, locale, currency) {
  const localise = (node) => {
    const wanted = formatPrice(Number(node.dataset.cents), locale, currency);
    if (node.textContent !== wanted) {
      node.innerHTML = wanted;
    }
  };

  const sweep = () => {
    for (const node of container.querySelectorAll('[data-cents]')) localise(node);
  };

  const observer = new MutationObserver(sweep);
  observer.observe(container, { childList: true, subtree: true });
  sweep();
  return { stop: () => observer.disconnect() };
}
