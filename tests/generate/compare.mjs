// Compares `looplens run` with real runtimes on generated programs. See README.md.
import { parseArgs } from 'node:util';
import { judge } from './judge.mjs';
import { observeAll } from './observations.mjs';
import { predict } from './predict.mjs';
import { readRecording, recordedFor, writeRecording } from './recording.mjs';
import { describeProgram, summariseRuns, summariseVerdicts } from './report.mjs';
import { subjectFor } from './subjects.mjs';

const USAGE = `usage: node compare.mjs [--binary BIN] --kind promises|mixed --runtime browser|node --seeds A..B
                        [--runs N] [--cache DIR] [--record FILE] [--unborne]
       node compare.mjs --binary BIN --recorded FILE [--seeds A..B] [--unborne]`;

const DEFAULT_RUNS = { promises: 1, mixed: 10 };

/** @type {(problem: string) => never} */
function refuse(problem) {
  throw new Error(`${problem}\n${USAGE}`);
}

/** @type {(text?: string) => number[]} Both ends are included. */
function parseSeeds(text = '') {
  const [, first, last = first] = /^(\d+)(?:\.\.(\d+))?$/.exec(text) ?? refuse('--seeds must be A..B');
  if (Number(last) < Number(first)) refuse(`--seeds ${text} is empty`);
  return Array.from({ length: last - first + 1 }, (_, i) => Number(first) + i);
}

function readOptions() {
  const strings = ['binary', 'kind', 'runtime', 'seeds', 'runs', 'cache', 'record', 'recorded'];
  const { values } = parseArgs({
    options: { ...Object.fromEntries(strings.map((name) => [name, { type: 'string' }])), unborne: { type: 'boolean' } },
  });
  const recording = values.recorded ? readRecording(values.recorded) : undefined;
  const { kind = recording?.kind, runtime = recording?.runtime } = values;
  if (!Object.hasOwn(DEFAULT_RUNS, kind)) refuse('--kind must be promises or mixed');
  if (!['browser', 'node'].includes(runtime)) refuse('--runtime must be browser or node');
  if (!values.binary && (recording || !(values.record || values.cache))) refuse('--binary is needed to compare');
  const runs = Number(values.runs ?? DEFAULT_RUNS[kind]);
  if (!Number.isInteger(runs) || runs < 1) refuse('--runs must be a positive integer');
  const seeds = recording && !values.seeds ? recording.programs.map(({ seed }) => seed) : parseSeeds(values.seeds);
  return { ...values, kind, runtime, runs, seeds, recording };
}

/** @returns {Promise<number>} The exit status. */
async function main() {
  const { binary, kind, runtime, seeds, runs, cache, record, recording, unborne } = readOptions();
  const subjects = seeds.map((seed) => subjectFor(kind, runtime, seed));
  // All real runs come first, so that the binary never competes with them for a core.
  const programs = recording
    ? subjects.map((subject) => recordedFor(recording, subject))
    : await observeAll(subjects, { runs, cache });
  if (record) writeRecording(record, { kind, runtime, programs });

  const verdicts = !binary ? [] : subjects.map((subject, i) => {
    const verdict = judge(kind, predict(binary, runtime, subject), programs[i]);
    const findings = [...verdict.violations, ...(unborne ? verdict.unborne : [])];
    if (findings.length) console.log(describeProgram(findings, subject, programs[i]));
    return verdict;
  });
  console.log(summariseRuns(programs));
  if (binary) console.log(summariseVerdicts(verdicts));
  return verdicts.some(({ violations }) => violations.length) ? 1 : 0;
}

process.exitCode = await main().catch((error) => {
  console.error(error.message);
  return 2;
});
