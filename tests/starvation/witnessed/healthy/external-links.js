function makeIcon() {
  const icon = document.createElement('span');
  icon.className = 'external-icon';
  icon.setAttribute('aria-label', 'opens in a new tab');
  return icon;
}

function decorate(link) {
  link.target = '_blank';
  link.rel = 'noopener noreferrer';
  link.append(makeIcon());
}

function markExternalLinks(container) {
  const scan = () => {
    for (const link of container.querySelectorAll('a[href^="http"]:not([target])')) {
      if (link.origin !== location.origin) decorate(link);
    }
  };
  const observer = new MutationObserver(scan);
  observer.observe(container, { childList: true, subtree: true });
  scan();
  return () => observer.disconnect();
}
