// `check` and the server, on the packages that `package.json` in this folder installs.

import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "../support/client.mjs";
import { command, mb, median, ms, report, time, times } from "./measure.mjs";

const INSTALLED = join(import.meta.dirname, "node_modules");
const OXLINT = join(import.meta.dirname, "../node_modules/.bin/oxlint");

export function check(binary) {
  // Both tools skip folders named node_modules, so they get a copy without that name.
  const tree = mkdtempSync(join(tmpdir(), "looplens-tree-"));
  const files = globSync("**/*.{js,mjs,cjs,jsx,ts,mts,cts,tsx}", { cwd: INSTALLED }).filter((file) =>
    statSync(join(INSTALLED, file)).isFile(),
  );
  for (const file of files) cpSync(join(INSTALLED, file), join(tree, file.replaceAll("node_modules", "nested")));
  const runs = Array.from({ length: 7 }, () => [
    command(binary, ["check"], tree),
    command(OXLINT, ["-A", "all", "-D", "no-await-in-loop"], tree),
  ]);
  const [ours, theirs] = [0, 1].map((tool) => ({
    time: median(runs.map((run) => run[tool].time)),
    peak: median(runs.map((run) => run[tool].peak)),
  }));
  const ratios = `${times(theirs.time / ours.time)} the time, ${times(theirs.peak / ours.peak)} the memory`;
  report(
    `check, ${files.length} files`,
    `${ms(ours.time)}, ${mb(ours.peak)}`,
    `oxlint, one rule: ${ms(theirs.time)}, ${mb(theirs.peak)}; ${ratios}`,
  );
  rmSync(tree, { recursive: true });
}

/** Opens every file that has a console call, and others evenly spread, up to 1,000. */
export async function open(binary) {
  const files = globSync("**/*.{js,mjs,cjs,ts}", { cwd: INSTALLED })
    .sort()
    .map((file) => join(INSTALLED, file));
  const texts = new Map(
    files
      .filter((file) => !file.endsWith(".d.ts") && statSync(file).isFile())
      .map((file) => [file, readFileSync(file, "utf8")]),
  );
  const printsOutsideComments = (text) => /^(?!\s*(\*|\/[/*])).*\bconsole\.(log|info|warn|error|debug)\(/m.test(text);
  const { true: printing, false: silent } = Object.groupBy(texts.keys(), (file) =>
    printsOutsideComments(texts.get(file)),
  );
  const spread = silent.filter((_, index) => index % Math.floor(silent.length / (1000 - printing.length)) === 0);
  const client = await Client.start(binary, import.meta.dirname);
  const tally = { slowest: 0, numbered: 0, warnings: 0 };
  for (const file of [...printing, ...spread].slice(0, 1000)) {
    const uri = client.open(file, texts.get(file));
    let hints = [];
    const elapsed = await time(async () => (hints = await client.hints(uri)));
    tally.slowest = Math.max(tally.slowest, elapsed);
    tally.numbered += hints.some(({ label }) => label.includes("#"));
    tally.warnings += (await client.codeActions(uri)).filter(
      ({ title, diagnostics }) => title.startsWith("Suppress") && diagnostics[0].severity <= 2,
    ).length;
    if (process.env.VERBOSE && printing.includes(file))
      console.log(
        ms(elapsed),
        file,
        hints.slice(0, 3).map(({ label }) => label),
      );
    client.close(uri);
  }
  report(
    "opening 1,000 files",
    `slowest hints ${ms(tally.slowest)}`,
    `${tally.warnings} warnings; ${tally.numbered} of ${printing.length} files with console calls get a number`,
  );
  await client.stop();
}
