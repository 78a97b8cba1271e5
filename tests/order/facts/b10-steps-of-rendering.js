// runtimes: browser
// One rendering update: frame callbacks, then ResizeObserver, then the intersection update.
const box = document.body.appendChild(document.createElement('div'));
box.style.height = '20px';

new IntersectionObserver(() => console.log('intersection')).observe(box);
new ResizeObserver(() => console.log('resize')).observe(box);
requestAnimationFrame(() => {
  console.log('frame');
  queueMicrotask(() => console.log('microtask of the frame'));
});
console.log('script');
