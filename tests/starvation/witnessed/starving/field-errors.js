const CONTROLS = new Set(['INPUT', 'SELECT', 'TEXTAREA']);

const isControl = (node) => node.nodeType === Node.ELEMENT_NODE && CONTROLS.has(node.tagName);

function reflectValidity(control) {
  if (control.validity.valid) {
    control.removeAttribute('aria-invalid');
  } else {
    control.setAttribute('aria-invalid', 'true');
  }
}

function watchForm(form) {
  const observer = new MutationObserver((records) => {
    for (const { target, attributeName } of records) {
      if (attributeName === 'style' || !isControl(target)) continue;
      reflectValidity(target);
    }
  });
  observer.observe(form, { attributes: true, subtree: true });
  form.addEventListener('input', (event) => {
    if (isControl(event.target)) reflectValidity(event.target);
  });
  return () => observer.disconnect();
}
