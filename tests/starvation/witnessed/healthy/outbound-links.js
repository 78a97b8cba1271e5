const ICON_CLASS = 'outbound-icon';

function isOutbound(link) {
  return /^https?:$/.test(link.protocol) && link.host !== location.host;
}

function createIcon() {
  const icon = document.createElement('span');
  icon.className = ICON_CLASS;
  icon.setAttribute('aria-label', 'opens in a new tab');
  return icon;
}

function decorate(link) {
  if (link.querySelector(`.${ICON_CLASS}`)) return;
  link.target = '_blank';
  link.rel = 'noopener noreferrer';
  link.appendChild(createIcon());
}

function markOutboundLinks(article) {
  const scan = () => {
    Array.from(article.querySelectorAll('a[href]')).filter(isOutbound).forEach(decorate);
  };
  const observer = new MutationObserver((records) => {
    if (records.some((record) => record.addedNodes.length > 0)) scan();
  });
  scan();
  observer.observe(article, { childList: true, subtree: true });
  return () => observer.disconnect();
}
