export async function* tail(log, signal) {
  let offset = 0;
  while (!signal.aborted) {
    const entries = await log.since(offset);
    offset += entries.length;
    yield* entries;
  }
}
