const controller = new AbortController();
let stopped = false;
controller.signal.onabort = () => (stopped = true);

async function spin() {
  while (!stopped) await null;
}

export function run() {
  spin();
  controller.abort();
}
