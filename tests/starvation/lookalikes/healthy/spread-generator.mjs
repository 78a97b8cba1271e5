let done = false;
let pages = 0;
function* rows() {
  yield 1;
  done = ++pages > 2;
}
while (!done) {
  const batch = [...rows()];
  await batch;
}
