function f(root) {
  new MutationObserver(() => {
    const links = document.createNodeIterator(root, NodeFilter.SHOW_ELEMENT, (node) =>
      node !== root && !node.hasAttribute('data-seen') ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
    );
    for (let node; (node = links.nextNode()); ) node.setAttribute('data-seen', '');
  }).observe(root, { childList: true, attributes: true, subtree: true });
}
