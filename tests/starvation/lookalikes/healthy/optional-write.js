document.body.innerHTML = '<div id="root"></div>';
const root = document.getElementById('root');

const observer = new MutationObserver((records) => {
  root.querySelector('img:not([loading])')?.setAttribute('loading', 'lazy');
});
observer.observe(root, { childList: true, attributes: true, subtree: true });
root.append(new Image());
