const tools = document.querySelector('.toolbar');
const share = document.querySelector('.share');

tools.addEventListener('click', () => console.log('@tooltips-hidden'), { capture: true });
share.addEventListener('click', () => {
  queueMicrotask(() => console.log('@link-built'));
  console.log('@sharing');
});

console.log('@bound');
