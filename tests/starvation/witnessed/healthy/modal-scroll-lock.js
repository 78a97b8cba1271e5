const LOCK_CLASS = 'is-scroll-locked';

const openDialogs = () => document.querySelectorAll('dialog[open], [role=dialog].show');

function syncScrollLock() {
  const { classList } = document.body;
  const shouldLock = openDialogs().length > 0;
  if (classList.contains(LOCK_CLASS) !== shouldLock) {
    classList.toggle(LOCK_CLASS);
  }
}

function installScrollLock() {
  const mo = new MutationObserver(() => syncScrollLock());
  mo.observe(document.documentElement, {
    subtree: true,
    attributes: true,
    attributeFilter: ['open', 'class'],
  });
  return mo;
}
