// runtimes: browser
// Once both delays are clamped to 4 ms, a 3 ms timer is certain to precede a later 0 ms one.
function nest(level) {
  console.log('level', level);
  if (level < 6) {
    setTimeout(nest, 0, level + 1);
    return;
  }
  setTimeout(() => console.log('3 ms, clamped'), 3);
  setTimeout(() => console.log('0 ms, clamped'), 0);
}
setTimeout(nest, 0, 1);
