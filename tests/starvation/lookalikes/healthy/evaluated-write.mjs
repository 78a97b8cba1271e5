export async function run() {
  let done = false;
  queueMicrotask(() => eval('done = true'));
  while (!done) await null;
}
