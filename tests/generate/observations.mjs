// Collects the orders that real runtimes give a program, reusing those in a cache folder.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startBrowserObserver } from './observe-browser.mjs';
import { startNodeObserver } from './observe-node.mjs';

/** @typedef {import('./subjects.mjs').Subject} Subject */
/**
 * @typedef {object} Observer
 * @property {string} version
 * @property {(subject: Subject, count?: number) => Promise<string[]>} run One run's logs.
 * @property {() => Promise<void>} close
 */
/**
 * @typedef {object} Observation
 * @property {number} seed
 * @property {string} hash
 * @property {string} version
 * @property {Record<string, number>} orders Logs joined by spaces, and how many runs gave them.
 */

/** @type {(order: string) => string[]} */
export const logsOf = (order) => order.split(' ').filter(Boolean);

/** @type {(observation: Observation) => number} */
export const runsIn = ({ orders }) => Object.values(orders).reduce((sum, seen) => sum + seen, 0);

/**
 * @param {Subject[]} subjects All with the same reference runtime.
 * @param {{ runs: number, cache?: string }} options A cached program only makes up the runs it lacks.
 * @returns {Promise<Observation[]>}
 */
export async function observeAll(subjects, { runs, cache }) {
  if (cache) mkdirSync(cache, { recursive: true });
  const observations = [];
  /** @type {Observer | undefined} Started late, so that a full cache needs no runtime. */
  let observer;
  try {
    for (const subject of subjects) {
      const { seed, hash, reference } = subject;
      const file = cache && join(cache, `${reference}-${seed}-${hash}.json`);
      const observation = file && existsSync(file)
        ? JSON.parse(readFileSync(file, 'utf8'))
        : { seed, hash, version: '', orders: {} };
      if (runsIn(observation) < runs) {
        observer ??= reference === 'browser' ? await startBrowserObserver() : startNodeObserver();
        while (runsIn(observation) < runs) await addRun(observation, observer, subject);
        if (file) writeFileSync(file, `${JSON.stringify(observation)}\n`);
      }
      observations.push(observation);
    }
  } finally {
    await observer?.close();
  }
  return observations;
}

/** @type {(observation: Observation, observer: Observer, subject: Subject) => Promise<void>} */
async function addRun(observation, observer, subject) {
  const [earlier] = Object.keys(observation.orders).map(logsOf);
  const logs = await observer.run(subject, earlier?.length);
  // The generators promise the same logs in every run. Anything else is a run cut short.
  if (earlier && String(earlier.toSorted()) !== String(logs.toSorted())) {
    throw new Error(`seed ${subject.seed}: two runs made different logs: ${earlier} and ${logs}`);
  }
  const order = logs.join(' ');
  observation.orders[order] = (observation.orders[order] ?? 0) + 1;
  observation.version = observer.version;
}
