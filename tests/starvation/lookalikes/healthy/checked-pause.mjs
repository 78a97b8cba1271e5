const sleep = async (n) => { if (n <= 0) return; await new Promise((r) => setTimeout(r, n)); };
export async function f(ms) {
  if (!(ms > 0)) throw new RangeError();
  for (;;) await sleep(ms);
}
