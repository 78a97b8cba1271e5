document.body.innerHTML =
  '<div id="root" style="height:40px;width:200px;overflow:hidden;font-size:60px">Some long headline text</div>';
(async () => {
  const root = document.getElementById('root');
  let size = 60;
  while (root.scrollHeight > root.clientHeight) {
    root.style.fontSize = `${--size}px`;
    await Promise.resolve();
  }
})();
let changes = 0;
new MutationObserver(() => changes++).observe(document.head, { childList: true });
