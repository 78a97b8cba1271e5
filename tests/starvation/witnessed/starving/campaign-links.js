function withCampaign(href, source) {
  const url = new URL(href);
  url.searchParams.set('utm_source', source);
  url.searchParams.set('utm_medium', 'referral');
  return url.toString();
}

function linksIn(record) {
  if (record.type === 'attributes') return record.target.matches('a[href]') ? [record.target] : [];
  return [...record.addedNodes]
    .filter((node) => node.nodeType === Node.ELEMENT_NODE)
    .flatMap((node) => (node.matches('a[href]') ? [node] : [...node.querySelectorAll('a[href]')]));
}

function trackCampaign({ source, partners }) {
  const hosts = new Set(partners);

  function decorate(link) {
    if (!hosts.has(link.hostname) || link.hasAttribute('data-no-track')) return;
    link.href = withCampaign(link.href, source);
  }

  const observer = new MutationObserver((records) => {
    for (const record of records) linksIn(record).forEach(decorate);
  });
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['href'] });
  return observer;
}
