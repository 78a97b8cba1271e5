const ExternalLinks = (function () {
  function isExternal(link) {
    return link.hostname !== '' && link.hostname !== location.hostname;
  }

  function addIcon(link) {
    const stale = link.querySelector('.ext-icon');
    if (stale) stale.remove();
    const icon = document.createElement('span');
    icon.className = 'ext-icon';
    icon.setAttribute('aria-label', 'opens in a new tab');
    link.appendChild(icon);
  }

  function decorate(root) {
    root.querySelectorAll('a[href]').forEach(function (link) {
      if (!isExternal(link)) return;
      link.target = '_blank';
      link.rel = 'noopener';
      addIcon(link);
    });
  }

  function init(root) {
    decorate(root);
    new MutationObserver(function () {
      decorate(root);
    }).observe(root, { childList: true, subtree: true });
  }

  return { init: init };
})();
