const MIRRORS = {
  required(field) {
    field.setAttribute('aria-required', String(field.required));
  },
  readonly(field) {
    field.setAttribute('aria-readonly', String(field.readOnly));
  },
  disabled(field) {
    if (field.disabled) field.setAttribute('aria-disabled', 'true');
    else field.removeAttribute('aria-disabled');
  },
  'aria-disabled'(field) {
    if (field.getAttribute('aria-disabled') === 'true') field.setAttribute('disabled', '');
    else field.removeAttribute('disabled');
  },
};

function isControl(node) {
  return node.matches('input, select, textarea, button');
}

function mirrorFormState(form) {
  const observer = new MutationObserver((records) => {
    for (const { target, attributeName } of records) {
      if (!isControl(target)) continue;
      MIRRORS[attributeName]?.(target);
    }
  });
  observer.observe(form, { subtree: true, attributeFilter: Object.keys(MIRRORS) });

  form.addEventListener('invalid', (event) => event.target.setAttribute('aria-invalid', 'true'), true);
  form.addEventListener('input', (event) => event.target.removeAttribute('aria-invalid'));
  return observer;
}
