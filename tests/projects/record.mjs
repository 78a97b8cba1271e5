// Usage: node record.mjs [--runs N] [--check] [FOLDER...]
// Runs each project in this Node and writes what it printed to its expected.txt. See README.md.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { compile } from './compile.mjs';

const TIME_LIMIT_MS = 20_000;

/** @type {(project: string) => string} */
function entryOf(project) {
  const entries = readdirSync(project).filter((name) => name.startsWith('main.'));
  if (entries.length !== 1) throw new Error(`it has ${entries.length} files named main.*, not one`);
  return entries[0];
}

/** @type {(project: string, runs: number) => string} What every run printed. */
function outputOf(project, runs) {
  const scratch = mkdtempSync(join(tmpdir(), 'record-project-'));
  try {
    const entry = entryOf(project);
    const args = existsSync(join(project, 'tsconfig.json')) ? compile(project, entry, scratch) : [join(project, entry)];
    // FORCE_COLOR in the caller's shell would put escape codes around numbers.
    const env = { ...process.env, FORCE_COLOR: '0' };
    const options = { env, encoding: 'utf8', stdio: 'pipe', timeout: TIME_LIMIT_MS, killSignal: 'SIGKILL' };
    const outputs = new Set(Array.from({ length: runs }, () => execFileSync(process.execPath, args, options)));
    if (outputs.size > 1) throw new Error(`its output varies:\n${[...outputs].join('---\n')}`);
    return [...outputs][0];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '10' }, check: { type: 'boolean' } },
  allowPositionals: true,
});
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1) {
  console.error('usage: node record.mjs [--runs N] [--check] [FOLDER...]');
  process.exit(2);
}
const projects = positionals.length
  ? positionals.map((folder) => resolve(folder))
  : readdirSync(import.meta.dirname, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => join(import.meta.dirname, name));

for (const project of projects) {
  try {
    const output = outputOf(project, runs);
    const expected = join(project, 'expected.txt');
    if (!values.check) writeFileSync(expected, output);
    else if (readFileSync(expected, 'utf8') !== output) throw new Error(`expected.txt differs from:\n${output}`);
    console.log(`${basename(project)}: ${output.split('\n').length - 1} lines`);
  } catch (error) {
    console.error(`${basename(project)}: FAILED: ${error.message}`);
    process.exitCode = 1;
  }
}
