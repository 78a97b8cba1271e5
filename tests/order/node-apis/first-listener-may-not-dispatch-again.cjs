// runtimes: node-cjs
const target = new EventTarget();
target.addEventListener('x', (event) => {
  try { target.dispatchEvent(event); } catch (error) { console.log(error.code); }
});
target.addEventListener('x', (event) => console.log(event.currentTarget, event.eventPhase));
target.dispatchEvent(new Event('x'));
