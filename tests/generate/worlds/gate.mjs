// Fails on any hint that a real run of a generated program contradicts. See ../README.md.
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Server } from "./hints.mjs";
import { judge, judgeOutputs } from "./judge.mjs";
import { observe } from "./observe.mjs";
import { programFor } from "./program.mjs";
import { describeProgram, plainShare, summarise } from "./report.mjs";
import { parseSeeds } from "./seeds.mjs";

const USAGE = `usage: node gate.mjs --binary BIN --seeds A..B [--least-plain SHARE] [--vague] [--unnumbered] [--cache DIR]
       node gate.mjs --binary BIN --show SEED`;

const EXAMPLES = 8;

function readOptions() {
  const { values } = parseArgs({
    options: {
      binary: { type: "string" },
      seeds: { type: "string" },
      show: { type: "string" },
      vague: { type: "boolean" },
      unnumbered: { type: "boolean" },
      "least-plain": { type: "string", default: "0.5" },
      cache: { type: "string", default: join(tmpdir(), "looplens-worlds-cache") },
    },
  });
  const leastPlain = Number(values["least-plain"]);
  if (!values.binary || !(values.show ?? values.seeds)) throw new Error(USAGE);
  if (!(leastPlain >= 0 && leastPlain <= 1)) throw new Error("--least-plain must be between 0 and 1");
  return { ...values, leastPlain, seeds: parseSeeds(values.show ?? values.seeds) };
}

function printFindings(result, showAll) {
  const { contradictions, unnumbered, unjudged, vague } = result.verdict;
  const texts = contradictions.map(({ text }) => text);
  if (showAll) {
    const findings = [...texts, ...new Set([...unnumbered, ...unjudged]), ...vague];
    console.log(describeProgram(result, findings, [...result.runs.keys()]));
  } else if (texts.length) {
    console.log(describeProgram(result, texts, [...new Set(contradictions.flatMap(({ index }) => index ?? []))]));
  }
}

/** The shortest programs, since they show a cause best. */
function printExamples(results, kind) {
  const found = results.filter(({ verdict }) => verdict[kind].length);
  found.sort((a, b) => a.program.source.length - b.program.source.length);
  for (const result of found.slice(0, EXAMPLES)) console.log(describeProgram(result, result.verdict[kind]));
}

/** @returns {Promise<number>} The exit status. */
async function main() {
  const options = readOptions();
  const server = new Server(resolve(options.binary));
  const results = [];
  try {
    const programs = options.seeds.map((seed) => programFor(seed));
    for (const [index, runs] of observe(programs, options.cache).entries()) {
      const program = programs[index];
      const hints = await server.hints(program);
      const verdict = judge(program, runs, hints);
      results.push({ program, runs, hints, verdict: judgeOutputs(runs, server.run(program), verdict) });
      printFindings(results.at(-1), options.show);
    }
  } finally {
    await server.stop();
  }
  for (const kind of ["vague", "unnumbered"]) if (options[kind]) printExamples(results, kind);
  console.log(summarise(results));
  const isTooVague = !options.show && plainShare(results).share < options.leastPlain;
  if (isTooVague) console.log(`that is under the least share, ${100 * options.leastPlain}%`);
  return isTooVague || results.some(({ verdict }) => verdict.contradictions.length) ? 1 : 0;
}

process.exitCode = await main().catch((error) => {
  console.error(error.message);
  return 2;
});
