// runtimes: browser
// IntersectionObserver follows the frame. Idle callbacks run in order, each as a task of its own.
const box = document.body.appendChild(document.createElement('div'));
new IntersectionObserver(() => {
  console.log('intersection');
  requestIdleCallback((deadline) => {
    console.log('idle 1', deadline.timeRemaining() <= 50);
    queueMicrotask(() => console.log('microtask of idle 1'));
  });
  requestIdleCallback(() => console.log('idle 2'));
}).observe(box);
requestAnimationFrame(() => console.log('frame'));
queueMicrotask(() => console.log('microtask'));
