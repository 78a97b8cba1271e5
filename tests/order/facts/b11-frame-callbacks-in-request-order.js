// runtimes: browser
// One timestamp for a frame. A new request waits for the next, and a cancelled one is skipped.
let firstTime;
requestAnimationFrame((time) => {
  firstTime = time;
  console.log('first');
  requestAnimationFrame((next) => console.log('next frame is later', next > time));
  cancelAnimationFrame(second);
});
const second = requestAnimationFrame(() => console.log('cancelled'));
requestAnimationFrame((time) => console.log('third has the same time', time === firstTime));
