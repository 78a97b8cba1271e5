// runtimes: node-cjs node-esm
const debounce = setTimeout(() => console.log('refreshed'), 100);
setTimeout(() => debounce.refresh(), 50);
setTimeout(() => console.log('100 ms'), 100);
setTimeout(() => console.log('closed'), 1).close().refresh();
clearTimeout(+setTimeout(() => console.log('cleared by number'), 1));
clearInterval(`${setInterval(() => console.log('cleared by string'), 1)}`);
clearTimeout(setImmediate(() => console.log('clearTimeout spares an immediate')));
let runs = 0;
const again = setTimeout(function () {
  console.log('run', ++runs, this === again);
  if (runs < 2) this.refresh();
}, 220);
try {
  setTimeout('code', 0);
} catch (error) {
  console.log(error.code, error.message);
}
