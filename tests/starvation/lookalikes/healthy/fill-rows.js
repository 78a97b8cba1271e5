document.body.innerHTML = '<div id="root" style=""></div>';
(async () => {
  const root = document.getElementById('root');
  async function addRow() {
    root.innerHTML += '<p>row</p>';
  }
  while (root.children.length < 5) await addRow();
})();
let changes = 0;
new MutationObserver(() => changes++).observe(document.head, { childList: true });
