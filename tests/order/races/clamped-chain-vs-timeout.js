// runtimes: browser
// How far a chain of zero timers gets in 13 ms depends on where the clamp begins.
setTimeout(() => {
  setTimeout(() => console.log('13 ms'), 13);
  step(1);
}, 100);

function step(count) {
  console.log('step', count);
  if (count < 10) setTimeout(step, 0, count + 1);
}
