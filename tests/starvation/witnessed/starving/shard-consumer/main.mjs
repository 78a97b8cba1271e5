import { createConsumer } from './consumer.mjs';

export function startWorker(client, onRecord) {
  const consumer = createConsumer(client, onRecord);
  process.once('SIGTERM', consumer.close);
  return consumer.run();
}
