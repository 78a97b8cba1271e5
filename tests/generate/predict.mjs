// Asks `looplens run` for a program's order.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TIME_LIMIT_MS = 60_000;

/** @typedef {{ text: string, number: number, range?: [number, number], assumed?: boolean, assumption?: string }} PredictedLog */
/** @typedef {{ outcome: string, logs: PredictedLog[], outputs: { logs: string[] }[], complete: boolean } | { failure: string }} Prediction */

/**
 * @param {string} binary
 * @param {import('./subjects.mjs').Runtime} runtime
 * @param {import('./subjects.mjs').Subject} subject
 * @returns {Prediction} A crash is a result for this program, so that the others are still compared.
 */
export function predict(binary, runtime, { source, fileName }) {
  const folder = mkdtempSync(join(tmpdir(), 'predict-'));
  try {
    const file = join(folder, runtime === 'browser' ? 'case.js' : fileName);
    writeFileSync(file, source);
    const { error, status, signal, stdout, stderr } = spawnSync(
      binary,
      ['run', file, '--runtime', runtime, '--format', 'json'],
      { encoding: 'utf8', timeout: TIME_LIMIT_MS, killSignal: 'SIGKILL' },
    );
    if (error && error.code !== 'ETIMEDOUT') throw new Error(`cannot run ${binary}: ${error.code}`);
    if (status !== 0) return { failure: `it ended with ${signal ?? `status ${status}`}: ${stderr.trim()}` };
    try {
      return JSON.parse(stdout);
    } catch (cause) {
      return { failure: `its output is not JSON: ${cause.message}` };
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
