document.body.innerHTML = '<div id="root"></div>';
const root = document.getElementById('root');

const observer = new MutationObserver((records) => {
  root.data = JSON.parse(root.textContent);
});
observer.observe(root, { childList: true, subtree: true, characterData: true });
root.textContent = '[1,2]';
