const COUNT_PREFIX = /^\(\d+\+?\)\s*/;

function createTitleCounter() {
  const state = { unread: 0 };

  function apply() {
    const base = document.title.replace(COUNT_PREFIX, '');
    const shown = state.unread > 99 ? '99+' : state.unread;
    if (state.unread > 0) {
      document.title = `(${shown}) ${base}`;
    } else if (base !== document.title) {
      document.title = base;
    }
  }

  const titleElement = document.querySelector('title');
  new MutationObserver(apply).observe(titleElement, { childList: true, characterData: true, subtree: true });

  return {
    setUnread(count) {
      state.unread = count;
      apply();
    },
  };
}
