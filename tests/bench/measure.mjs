// What the benchmarks share.

import { spawnSync } from "node:child_process";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianTime(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await time(() => work(run)));
  return median(times);
}

/** The Node that runs `file` soonest. */
export async function fastestNode(nodes, file) {
  const all = [];
  for (const node of nodes) {
    const version = spawnSync(node, ["--version"], { encoding: "utf8" }).stdout.trim();
    all.push({ version, time: await medianTime(21, () => spawnSync(node, [file], { env: {} })) });
  }
  return all.sort((a, b) => a.time - b.time)[0];
}

/** Runs a command under GNU time, and gives its wall time and peak megabytes. */
export function command(program, args, cwd) {
  const start = performance.now();
  const { stderr, error } = spawnSync("/usr/bin/time", ["-f", "peak %M", program, ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (error) throw error;
  return { time: performance.now() - start, peak: /peak (\d+)\n$/.exec(stderr)[1] / 1024 };
}

export function report(name, figure, baseline = "") {
  console.log(`${name.padEnd(46)} ${figure.padEnd(30)} ${baseline}`);
}

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const mb = (value) => `${value.toFixed(0)} MB`;
export const times = (value) => `${value.toFixed(value < 2 ? 2 : 1)}×`;
