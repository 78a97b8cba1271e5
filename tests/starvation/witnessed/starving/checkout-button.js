function problems(form) {
  return [...form.elements].filter((el) => !el.disabled && el.getAttribute('aria-invalid') === 'true');
}

function setEnabled(button, enabled) {
  if (enabled) button.removeAttribute('disabled');
  else button.setAttribute('disabled', '');
}

function guardSubmit(form) {
  const submit = form.querySelector('[type=submit]');
  const refresh = async () => {
    await Promise.resolve();
    setEnabled(submit, problems(form).length === 0);
  };
  const options = { subtree: true, attributeFilter: ['aria-invalid', 'disabled'] };
  new MutationObserver(refresh).observe(form, options);
}
