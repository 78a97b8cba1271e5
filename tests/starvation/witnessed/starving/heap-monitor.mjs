export const peak = { heapUsed: 0, at: 0 };

function heapSamples() {
  return new ReadableStream({
    pull(controller) {
      controller.enqueue({ at: Date.now(), heapUsed: process.memoryUsage().heapUsed });
    },
  });
}

export async function watchHeap(durationMs) {
  const reader = heapSamples().getReader();
  setTimeout(() => reader.cancel(), durationMs);

  while (true) {
    const { done, value } = await reader.read();
    if (done) return peak;
    if (value.heapUsed > peak.heapUsed) Object.assign(peak, value);
  }
}
