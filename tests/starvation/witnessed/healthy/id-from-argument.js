function ensure(id, css) {
  new MutationObserver(() => {
    if (document.getElementById(id)) return;
    const s = document.createElement("style");
    s.id = id; s.textContent = css; document.head.append(s);
  }).observe(document.documentElement, { childList: true, subtree: true });
}
