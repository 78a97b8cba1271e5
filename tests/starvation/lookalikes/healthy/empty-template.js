document.body.innerHTML = '<div id="root"></div>';
const root = document.getElementById('root');

const observer = new MutationObserver((records) => {
  root.innerHTML = ``;
});
observer.observe(root, { childList: true, subtree: true });
root.append('ad');
