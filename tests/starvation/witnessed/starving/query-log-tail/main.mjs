import { QueryLog } from './log.mjs';
import { tail } from './tail.mjs';

export function startTrending(signal) {
  const log = new QueryLog();
  const counts = new Map();
  const done = (async () => {
    for await (const { text } of tail(log, signal)) counts.set(text, (counts.get(text) ?? 0) + 1);
  })();
  return { log, counts, done };
}
