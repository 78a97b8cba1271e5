function setup(root) {
  new MutationObserver(() => {
    for (const r of root.querySelectorAll("tr[data-id]")) { const id = "note-" + r.dataset.id; if (document.getElementById(id)) continue; const td = document.createElement("td"); td.id = id; r.append(td); }
  }).observe(root, { childList: true, subtree: true });
}
