// runtimes: browser
function loadScript(src) {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = src;
    script.onload = () => resolve(script);
    script.onerror = () => reject(new Error('failed'));
    document.head.append(script);
  });
}
loadScript('/one.js')
  .then(() => console.log('one'))
  .then(() => loadScript('/two.js'))
  .then(() => console.log('two'));
console.log('loading');
// open: the scripts are out of sight
