// The file that --record writes and --recorded reads: observations, one program per line.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** @typedef {import('./observations.mjs').Observation} Observation */
/**
 * @typedef {object} Recording
 * @property {import('./subjects.mjs').Kind} kind
 * @property {import('./subjects.mjs').Runtime} runtime
 * @property {Observation[]} programs
 */

/** @type {(file: string, recording: Recording) => void} */
export function writeRecording(file, { kind, runtime, programs }) {
  const lines = programs.map((program) => `  ${JSON.stringify(program)}`).join(',\n');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `{"kind": "${kind}", "runtime": "${runtime}", "programs": [\n${lines}\n]}\n`);
}

/** @type {(file: string) => Recording} */
export const readRecording = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** @type {(recording: Recording, subject: import('./subjects.mjs').Subject) => Observation} */
export function recordedFor({ programs }, { seed, hash }) {
  const observation = programs.find((program) => program.seed === seed);
  if (!observation) throw new Error(`seed ${seed} is not in the recording`);
  if (observation.hash !== hash) throw new Error(`seed ${seed} was recorded from another program: record again`);
  return observation;
}
