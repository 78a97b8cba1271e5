// Which program a seed stands for, and which real runtime is its reference.
import { createHash } from 'node:crypto';
import { program as mixedProgram } from './mixed.mjs';
import { program as promisesProgram } from './promises.mjs';

/** @typedef {'promises' | 'mixed'} Kind */
/** @typedef {'browser' | 'node'} Runtime */
/**
 * @typedef {object} Subject
 * @property {number} seed
 * @property {string} source
 * @property {string} fileName Its extension decides the kind of module.
 * @property {Runtime} reference Where it really runs.
 * @property {string} hash Ties a recording to the text that was run.
 */

/** @type {(kind: Kind, runtime: Runtime, seed: number) => Subject} */
export function subjectFor(kind, runtime, seed) {
  // A promises program has one order everywhere, and Node is the cheaper place to see it.
  const reference = kind === 'promises' ? 'node' : runtime;
  const [target, fileName] =
    reference === 'browser' ? ['browser', 'case.js']
    : kind === 'mixed' && seed % 2 === 0 ? ['node-esm', 'case.mjs']
    : ['node-cjs', 'case.cjs'];
  const source = kind === 'promises' ? promisesProgram(seed) : mixedProgram(seed, target);
  const hash = createHash('sha256').update(`${fileName}\n${source}`).digest('hex').slice(0, 16);
  return { seed, source, fileName, reference, hash };
}
