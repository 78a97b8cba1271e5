function setup(root, p) {
  new MutationObserver((records) => {
    for (const el of root.querySelectorAll(`a:not(.${p}-done)`)) { el.classList.add(`${p}-done`); el.append("↗"); }
  }).observe(root, { childList: true, subtree: true, characterData: true, attributes: true });
}
