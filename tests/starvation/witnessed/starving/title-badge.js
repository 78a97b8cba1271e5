function createTitleBadge({ max = 99 } = {}) {
  const PREFIX = /^\(\d+\+?\) /;
  let unread = 0;

  const label = () => (unread > max ? `${max}+` : String(unread));

  function render() {
    const base = document.title.replace(PREFIX, '');
    document.title = unread ? `(${label()}) ${base}` : base;
  }

  // The portal's router rewrites the title on each navigation.
  const observer = new MutationObserver(() => {
    if (unread > 0 && !document.title.startsWith(`(${unread})`)) render();
  });
  observer.observe(document.querySelector('title'), { childList: true });

  return {
    setCount(count) {
      unread = count;
      render();
    },
    dispose() {
      observer.disconnect();
    },
  };
}
