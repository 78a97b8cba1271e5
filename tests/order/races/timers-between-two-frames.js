// runtimes: browser
// Nothing says how many tasks fit between two frames.
requestAnimationFrame(() => {
  console.log('frame 1');
  requestAnimationFrame(() => console.log('frame 2'));
  setTimeout(() => console.log('5 ms'), 5);
  setTimeout(() => console.log('12 ms'), 12);
  setTimeout(() => console.log('20 ms'), 20);
});
