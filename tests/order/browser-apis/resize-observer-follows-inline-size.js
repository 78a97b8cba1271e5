// runtimes: browser
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'width: 100px; height: 10px';
const observer = new ResizeObserver(([entry]) => {
  console.log('width', entry.contentRect.width);
  queueMicrotask(() => console.log('microtask'));
  if (entry.contentRect.width === 200) return observer.disconnect();
  requestAnimationFrame(() => {
    box.style.width = '200px';
    console.log('second frame');
  });
});
observer.observe(box);
requestAnimationFrame(() => console.log('first frame'));
