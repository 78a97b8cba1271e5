const STATE_RULES = [
  { attribute: 'disabled', aria: 'aria-disabled' },
  { attribute: 'required', aria: 'aria-required' },
  { attribute: 'readonly', aria: 'aria-readonly' },
];

function reflectState(field) {
  for (const { attribute, aria } of STATE_RULES) {
    field.setAttribute(aria, String(field.hasAttribute(attribute)));
  }
}

function watchFieldStates(form) {
  const options = { attributes: true, subtree: true };
  const observer = new MutationObserver((changes) => {
    const touched = new Set(changes.map((change) => change.target));
    touched.forEach((element) => {
      if (element.matches('input, select, textarea')) reflectState(element);
    });
  });
  observer.observe(form, options);
  return observer;
}
