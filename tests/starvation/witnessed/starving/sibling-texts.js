function f(root) {
  new MutationObserver(() => {
    for (let node = root.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === 3) node.nodeValue = node.nodeValue.toUpperCase();
    }
  }).observe(root, { childList: true, characterData: true, subtree: true });
}
