function f(root) {
  new MutationObserver(() => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const text = node.nodeValue.replaceAll('(c)', '©');
      node.nodeValue = text;
    }
  }).observe(root, { childList: true, characterData: true, subtree: true });
}
