const STATE_RULES = [
  { className: 'field--invalid', applies: (control) => control.getAttribute('aria-invalid') === 'true' },
  { className: 'field--disabled', applies: (control) => control.disabled },
  { className: 'field--required', applies: (control) => control.required },
];

function decorate(field) {
  const control = field.querySelector('input, select, textarea');
  if (!control) return;
  for (const { className, applies } of STATE_RULES) {
    if (applies(control)) field.classList.add(className);
    else field.classList.remove(className);
  }
}

function watchFields(form) {
  const observer = new MutationObserver((records) => {
    const touched = new Set();
    for (const { target } of records) {
      const field = target.closest('.field');
      if (field) touched.add(field);
    }
    touched.forEach(decorate);
  });

  form.querySelectorAll('.field').forEach(decorate);
  observer.observe(form, {
    attributes: true,
    attributeFilter: ['aria-invalid', 'disabled', 'required'],
    subtree: true,
  });
  return () => observer.disconnect();
}
