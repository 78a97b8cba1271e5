new MutationObserver(() => {
  if (!document.body.textContent.startsWith('* ')) document.body.prepend('* ');
}).observe(document.body, { childList: true, subtree: true });
