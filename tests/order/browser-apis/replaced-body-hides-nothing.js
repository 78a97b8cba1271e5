// runtimes: browser
document.body.innerHTML = '<main></main>';
const timer = setInterval(() => {
  if (!document.querySelector('#app')) {
    console.log('missing');
    document.querySelector('main').innerHTML = '<div id="app"></div>';
    return;
  }
  console.log('found');
  clearInterval(timer);
}, 10);
