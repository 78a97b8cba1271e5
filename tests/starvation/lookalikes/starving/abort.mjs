export async function work() {
  const ac = new AbortController();
  setTimeout(() => ac.abort(), 50);
  let n = 0;
  while (!ac.signal.aborted) { n++; await null; }
  return n;
}
