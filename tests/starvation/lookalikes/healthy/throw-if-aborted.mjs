const controller = new AbortController();
let rounds = 0;

export async function work() {
  for (;;) {
    controller.signal.throwIfAborted();
    if (++rounds > 10) controller.abort();
    await null;
  }
}
