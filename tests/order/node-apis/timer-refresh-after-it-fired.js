// runtimes: node-cjs node-esm
let count = 0;
const timer = setTimeout(() => console.log('fired', ++count), 5);
setTimeout(() => {
  console.log(timer._destroyed, timer.hasRef());
  timer.refresh();
}, 60);
{
  using dropped = setTimeout(() => console.log('disposed'), 1);
  console.log(dropped.hasRef());
}
