export async function firstBatch({ source, logger }) {
  for (;;) {
    const batch = source.take();
    if (batch.length > 0) return batch;
    logger.debug('empty');
    source.refill();
    await null;
  }
}
