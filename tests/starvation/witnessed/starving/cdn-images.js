const VARIANTS = { avatar: 96, thumb: 320, hero: 1600 };

function sized(src, width) {
  const [path, query] = src.split('?');
  const params = new URLSearchParams(query);
  params.set('w', width);
  return `${path}?${params}`;
}

function rewrite(img) {
  const src = img.getAttribute('src');
  if (!src || src.startsWith('data:')) return;
  img.src = sized(src, VARIANTS[img.dataset.variant] ?? VARIANTS.thumb);
}

function routeImagesThroughCdn(root) {
  root.querySelectorAll('img').forEach(rewrite);
  new MutationObserver((list) => {
    for (const entry of list) {
      switch (entry.type) {
        case 'attributes':
          if (entry.target instanceof HTMLImageElement) rewrite(entry.target);
          break;
        case 'childList':
          for (const node of entry.addedNodes) if (node.nodeName === 'IMG') rewrite(node);
          break;
      }
    }
  }).observe(root, { childList: true, subtree: true, attributeFilter: ['src'] });
}
