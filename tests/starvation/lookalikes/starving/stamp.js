function stamp(el) {
  new MutationObserver(() => el.setAttribute('data-changed', Date.now())).observe(el, { attributes: true });
}
