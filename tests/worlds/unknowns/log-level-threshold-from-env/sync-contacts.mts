const RANK: Record<string, number> = { debug: 10, info: 20, warn: 30, silent: 99 };
const threshold = RANK[process.env.LOG_LEVEL ?? 'info'] ?? RANK.info;

const log = {
  debug(message: string): void {
    if (threshold <= RANK.debug) console.debug('@debug', message);
  },
  info(message: string): void {
    if (threshold <= RANK.info) console.info('@info', message);
  },
  warn(message: string): void {
    if (threshold <= RANK.warn) console.warn('@warn', message);
  },
};

console.log('@banner');
log.debug('cursor is empty');
log.info('pulling contacts');
await Promise.resolve();
log.warn('two duplicates merged');
console.log('@summary');
