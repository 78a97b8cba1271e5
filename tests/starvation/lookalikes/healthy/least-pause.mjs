const sleep = async (n) => { if (n <= 0) return; await new Promise((r) => setTimeout(r, n)); };
export async function f(ms) {
  ms = Math.max(10, ms);
  for (;;) await sleep(ms);
}
