function setup(root, kind) {
  new MutationObserver(() => {
    if (root.querySelector(".badge")) return; const b = document.createElement("b"); b.className = `badge badge-${kind}`; root.append(b);
  }).observe(root, { childList: true, subtree: true });
}
