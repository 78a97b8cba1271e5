// runtimes: browser
// Messages and timers are separate task sources, so the timer may come at any hop.
setTimeout(() => console.log('timer'), 1);
window.addEventListener('message', ({ data }) => {
  console.log('hop', data);
  if (data < 4) window.postMessage(data + 1, '*');
});
window.postMessage(1, '*');
console.log('posted');
