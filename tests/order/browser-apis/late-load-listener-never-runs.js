// runtimes: browser
function ready(callback) {
  if (document.readyState !== 'loading') callback();
  else document.addEventListener('DOMContentLoaded', callback);
}
document.addEventListener('DOMContentLoaded', () => console.log('ready'));
setTimeout(() => {
  ready(() => console.log('already ready'));
  window.addEventListener('load', () => console.log('too late'));
  console.log(document.readyState);
}, 300);
console.log('script');
