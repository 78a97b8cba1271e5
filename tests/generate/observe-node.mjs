// Runs generated programs in fresh processes of the Node binary that runs this script.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TIME_LIMIT_MS = 20_000;

// The real console.log spends milliseconds on its first call, and the recorder's async hooks slow
// every callback. Either would move timers that are 1 ms apart.
const CAPTURE = `
const logs = [];
console.log = (text) => void logs.push(text);
process.on('exit', () => require('node:fs').writeFileSync(1, JSON.stringify(logs)));
`;

// Node loads its fetch implementation to deliver the first port message, which blocks for tens of
// milliseconds. Doing that first keeps the stall out of the program.
const WARM_PORTS = `void [MessageChannel, new MessageEvent('message')];`;

/** @returns {import('./observations.mjs').Observer} */
export function startNodeObserver() {
  const folder = mkdtempSync(join(tmpdir(), 'observe-node-'));
  const preload = join(folder, 'capture.cjs');
  return {
    version: `Node ${process.versions.node}`,

    async run({ source, fileName }) {
      const file = join(folder, fileName);
      writeFileSync(file, source);
      writeFileSync(preload, CAPTURE + (source.includes('MessageChannel') ? WARM_PORTS : ''));
      const options = { encoding: 'utf8', timeout: TIME_LIMIT_MS, killSignal: 'SIGKILL' };
      return JSON.parse(execFileSync(process.execPath, ['--require', preload, file], options));
    },

    close: async () => rmSync(folder, { recursive: true, force: true }),
  };
}
