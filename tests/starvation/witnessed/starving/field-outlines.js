const STATE_STYLES = {
  'is-invalid': { outline: 'ring-red', invalid: 'true' },
  'is-valid': { outline: 'ring-green', invalid: 'false' },
};

function stateOf(field) {
  const name = Object.keys(STATE_STYLES).find((cls) => field.classList.contains(cls));
  return name ? STATE_STYLES[name] : null;
}

function watchFieldStates(form) {
  const observer = new MutationObserver((mutations) => {
    for (const { target } of mutations) {
      if (!target.matches('input, select, textarea')) continue;
      const state = stateOf(target);
      if (!state) continue;
      target.setAttribute('aria-invalid', state.invalid);
      target.classList.add(state.outline);
    }
  });
  observer.observe(form, { subtree: true, attributes: true, attributeFilter: ['class'] });
  return observer;
}
