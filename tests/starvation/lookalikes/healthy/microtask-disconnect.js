document.body.innerHTML = '<div id="root"></div>';
(async () => {
  const root = document.getElementById('root');

  const observer = new MutationObserver((records) => {
    root.append('seen');
  });
  observer.observe(root, { childList: true, subtree: true });
  root.append('x');
  await Promise.resolve();
  await Promise.resolve();
  await Promise.resolve();
  observer.disconnect();
})();
