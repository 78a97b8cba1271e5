document.body.innerHTML = '<div id="root" style=""></div>';
(async () => {
  const root = document.getElementById('root');
  async function render() {
    await Promise.resolve();
    root.innerHTML = '<p class=ready>hi</p>';
  }
  render();
  while (!document.querySelector('.ready')) await Promise.resolve();
})();
let changes = 0;
new MutationObserver(() => changes++).observe(document.head, { childList: true });
