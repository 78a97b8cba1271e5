import { BuildLog } from './build-log.mjs';

export { BuildLog };

async function* follow(log) {
  let offset = 0;
  while (true) {
    const { lines, complete } = await log.readFrom(offset);
    offset += lines.length;
    yield* lines;
    if (complete) return;
  }
}

export async function printWarnings(log, print) {
  let count = 0;
  for await (const line of follow(log)) {
    if (!/\bwarning\b/i.test(line)) continue;
    print(line);
    count++;
  }
  return count;
}

export function warningsOf(child, print) {
  const log = new BuildLog();
  child.stdout.on('data', (chunk) => log.append(String(chunk)));
  child.on('close', () => log.finish());
  return printWarnings(log, print);
}
