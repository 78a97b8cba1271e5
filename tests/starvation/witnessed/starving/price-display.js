function priceDisplay({ locale, currency }) {
  const formatter = new Intl.NumberFormat(locale, { style: 'currency', currency });

  function format(element) {
    const wanted = formatter.format(Number(element.dataset.cents) / 100);
    if (element.innerHTML === wanted) return;
    element.innerHTML = wanted;
  }

  function attach(container) {
    const formatAll = () => container.querySelectorAll('[data-cents]').forEach(format);
    const observer = new MutationObserver(formatAll);
    observer.observe(container, {
      childList: true,
      subtree: true,
      attributeFilter: ['data-cents'],
    });
    formatAll();
    return observer;
  }

  return { attach };
}
