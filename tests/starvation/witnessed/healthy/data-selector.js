function setup(root, user) {
  new MutationObserver(() => {
    if (root.querySelector(`[data-user="${user.id}"]`)) return; const b = document.createElement("b"); b.dataset.user = user.id; root.append(b);
  }).observe(root, { childList: true, subtree: true });
}
