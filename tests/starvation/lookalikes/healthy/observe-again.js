document.body.innerHTML = '<div id="root"></div>';
const root = document.getElementById('root');

const observer = new MutationObserver((records) => {
  root.append('ready');
  observer.observe(root, { attributes: true });
});
observer.observe(root, { childList: true, subtree: true });
root.append('x');
