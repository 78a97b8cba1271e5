function enforceOrderLimit(stepper, offer) {
  new MutationObserver(() => {
    const quantity = parseInt(stepper.getAttribute('data-quantity'), 10);
    if (quantity > offer.limit) stepper.setAttribute('data-quantity', offer.limit);
  }).observe(stepper, { attributeFilter: ['data-quantity'] });
}
