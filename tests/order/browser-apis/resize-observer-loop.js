// runtimes: browser
addEventListener('error', (event) => console.log(event.message));
const box = document.body.appendChild(document.createElement('div'));
Object.assign(box.style, { width: '10px', height: '10px' });
let calls = 0;
new ResizeObserver(() => {
  console.log('resize', ++calls);
  if (calls > 1) return;
  box.style.width = '20px';
  requestAnimationFrame(() => console.log('next frame'));
}).observe(box);
