function f(root) {
  const trim = (node) => {
    if (node.nodeType !== Node.TEXT_NODE) node.childNodes.forEach(trim);
    else node.data = node.data.trim();
  };
  new MutationObserver(() => trim(root)).observe(root, { childList: true, characterData: true, subtree: true });
}
