function quantityOf(stepper) {
  return parseInt(stepper.getAttribute('data-quantity'), 10);
}

function enforceOrderLimit(stepper, limit) {
  const observer = new MutationObserver(() => {
    if (quantityOf(stepper) > limit) stepper.setAttribute('data-quantity', limit);
  });
  observer.observe(stepper, { attributeFilter: ['data-quantity'] });
  return observer;
}

function enforcePairs(stepper) {
  const observer = new MutationObserver(() => {
    const quantity = quantityOf(stepper);
    if (quantity % 2 === 1) stepper.setAttribute('data-quantity', quantity + 1);
  });
  observer.observe(stepper, { attributeFilter: ['data-quantity'] });
  return observer;
}

function setUpStepper(stepper, offer) {
  const rules = [enforceOrderLimit(stepper, offer.maxPerOrder)];
  if (offer.soldInPairs) rules.push(enforcePairs(stepper));
  return () => rules.forEach((rule) => rule.disconnect());
}
