let unread = 0;

function baseTitle() {
  return document.title.replace(/^\(\d+\+?\)\s*/, '');
}

function badge() {
  return unread > 99 ? '(99+)' : `(${unread})`;
}

function applyBadge() {
  if (unread === 0) return;
  document.title = `${badge()} ${baseTitle()}`;
}

function watchTitle() {
  const titleEl = document.querySelector('title');
  if (!titleEl) return;
  const observer = new MutationObserver(applyBadge);
  observer.observe(titleEl, { childList: true, characterData: true, subtree: true });
}

function setUnread(count) {
  unread = count;
  if (count === 0) document.title = baseTitle();
  else applyBadge();
}
