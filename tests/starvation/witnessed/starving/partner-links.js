const PARTNER_HOSTS = new Set(['partner.example', 'shop.example']);

function linksIn(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  return node.matches('a[href]') ? [node] : [...node.querySelectorAll('a[href]')];
}

function tagLink(link, campaign) {
  const url = new URL(link.href, location.href);
  if (!PARTNER_HOSTS.has(url.hostname)) return;
  url.searchParams.set('utm_campaign', campaign);
  link.href = url.toString();
  link.rel = 'noopener sponsored';
}

function startLinkTagging({ campaign }) {
  const observer = new MutationObserver((mutations) => {
    for (const mutation of mutations) {
      const nodes = mutation.type === 'attributes' ? [mutation.target] : [...mutation.addedNodes];
      nodes.flatMap(linksIn).forEach((link) => tagLink(link, campaign));
    }
  });
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['href'] });
  linksIn(document.body).forEach((link) => tagLink(link, campaign));
  return observer;
}
