document.body.innerHTML = '<div id="root"></div>';
const root = document.getElementById('root');
const options = {};
options.onReady = () => root.childNodes.length > 3 && observer.disconnect();
const observer = new MutationObserver((records) => {
  root.append('ready');
  options.onReady?.();
});
observer.observe(root, { childList: true, subtree: true });
root.append('x');
