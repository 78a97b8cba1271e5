// Turns a project that Node cannot run as it is into one that it can, with the TypeScript compiler.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGES = join(import.meta.dirname, '..', 'node_modules');

/**
 * @param {string} project A folder with a tsconfig.json.
 * @param {string} entry The name of its entry file.
 * @param {string} scratch An empty folder for the output.
 * @returns {string[]} The arguments with which Node runs it.
 */
export function compile(project, entry, scratch) {
  // Compiling a copy in place keeps package.json and JSON modules beside the output.
  cpSync(project, scratch, { recursive: true });
  symlinkSync(PACKAGES, join(scratch, 'node_modules'), 'junction');
  const tsc = join(PACKAGES, 'typescript', 'bin', 'tsc');
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, '-p', scratch], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`tsc failed:\n${stdout}${stderr}`);

  const main = join(scratch, entry.replace(/tsx?$/, 'js'));
  const { paths } = JSON.parse(readFileSync(join(project, 'tsconfig.json'), 'utf8')).compilerOptions;
  if (!paths) return [main];
  const preload = join(scratch, 'resolve-paths.cjs');
  writeFileSync(preload, `(${resolvePaths})(${JSON.stringify(paths)});`);
  return ['--require', preload, main];
}

/**
 * Preloaded in the project's process, since tsc leaves aliased specifiers as they were written.
 * @param {Record<string, string[]>} paths Only the first target of each alias is used.
 */
function resolvePaths(paths) {
  const root = require('node:url').pathToFileURL(__filename);
  require('node:module').registerHooks({
    resolve(specifier, context, next) {
      for (const [alias, [target]] of Object.entries(paths)) {
        const prefix = alias.replace(/\*$/, '');
        if (prefix === alias ? specifier !== alias : !specifier.startsWith(prefix)) continue;
        const stem = target.replace('*', specifier.slice(prefix.length)).replace(/\.[jt]sx?$/, '');
        return next(new URL(`${stem}.js`, root).href, context);
      }
      return next(specifier, context);
    },
  });
}
