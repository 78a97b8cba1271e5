const pending = ['a'];

new MutationObserver(() => {
  document.body.append(...pending.splice(0));
}).observe(document.body, { childList: true });
