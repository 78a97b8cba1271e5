async function delay(ms) {
  if (ms == null) return;
  await new Promise((resolve) => setTimeout(resolve, ms));
}

export async function drained(socket, { intervalMs = 20 } = {}) {
  while (socket.bufferedAmount > 0) await delay(intervalMs);
}
