const LOCK_CLASS = 'is-scroll-locked';

const openDialogs = () => document.querySelectorAll('dialog[open], [role=dialog].show');

function syncScrollLock() {
  const { classList } = document.body;
  if (openDialogs().length) {
    classList.add(LOCK_CLASS);
  } else if (classList.contains(LOCK_CLASS)) {
    classList.remove(LOCK_CLASS);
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
