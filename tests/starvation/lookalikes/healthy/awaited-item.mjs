const waits = [];
let ok = false;
setTimeout(() => (ok = true), 5);
while (!ok) {
  waits.push(new Promise((r) => setTimeout(r)));
  await waits.shift();
}
