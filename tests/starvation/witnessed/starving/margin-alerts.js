let marginCalls = 0;

function baseTitle() {
  return document.title.replace(/^\(\d+\) /, '');
}

function updateTitle() {
  if (marginCalls === 0) return;
  document.title = `(${marginCalls}) ${baseTitle()}`;
}

// The router sets a new title on each navigation.
new MutationObserver(updateTitle).observe(document.head, { childList: true, subtree: true });

function setMarginCalls(count) {
  marginCalls = count;
  if (count === 0) document.title = baseTitle();
  else updateTitle();
}
