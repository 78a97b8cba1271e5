function valueOf(handle) {
  return Number(handle.dataset.price);
}

function linkHandles(low, high) {
  const options = { attributes: true, attributeFilter: ['data-price'] };

  const lowObserver = new MutationObserver(() => {
    if (valueOf(low) > valueOf(high)) high.dataset.price = valueOf(low);
  });
  const highObserver = new MutationObserver(() => {
    if (valueOf(high) < valueOf(low)) low.dataset.price = valueOf(high);
  });

  lowObserver.observe(low, options);
  highObserver.observe(high, options);

  return {
    range: () => [valueOf(low), valueOf(high)],
    unlink: () => [lowObserver, highObserver].forEach((observer) => observer.disconnect()),
  };
}
