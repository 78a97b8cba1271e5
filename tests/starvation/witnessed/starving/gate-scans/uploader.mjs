export function createUploader(outbox, link) {
  let busy = false;

  async function flush() {
    if (busy || outbox.size === 0) return;
    busy = true;
    const scans = outbox.take(100);
    const accepted = await link.push(scans);
    if (!accepted) outbox.restore(scans);
    busy = false;
    void flush();
  }

  return { flush };
}
