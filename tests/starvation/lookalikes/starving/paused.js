const lock = async () => {};
async function worker(opts) {
  while (true) {
    await lock();
    if (opts.paused) continue;
    await new Promise((r) => setTimeout(r, 100));
  }
}
