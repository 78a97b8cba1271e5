function setup(root, label) {
  new MutationObserver(() => {
    if (!root.querySelector(".badge")) root.insertAdjacentHTML("beforeend", `<span class="badge">${label}</span>`);
  }).observe(root, { childList: true, subtree: true });
}
