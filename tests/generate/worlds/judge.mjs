// Holds the hints of one program against its real runs.

const MARKED_CALL = /console\.\w+\('(@\w+)'/g;
const LABEL = /^(?<entry>.*?)\s*(?:\bor )?~?#\d/;
const NUMBER = /(~?)#(\d+)(?:–(\d+))?/g;
const CRASH = /uncaught|unhandled|exits here/;
// A label lists no more runs of a call than this.
const RUNS_SHOWN = 3;

/**
 * @typedef {object} Verdict
 * @property {{ text: string, index?: number }[]} contradictions `index` is that of a world that shows it.
 * @property {string[]} unnumbered Calls that printed, and have no number.
 * @property {string[]} unjudged Calls that printed, but not in the main run or the entry that their label is about.
 * @property {number} agreed Logs that have the same place in every world in which they print.
 * @property {string[]} vague Those of them that have no plain number.
 */

function callsOf(source, hints) {
  return source.split("\n").flatMap((text, line) =>
    Array.from(text.matchAll(MARKED_CALL), ({ 1: mark, index }) => {
      const here = hints.filter((hint) => hint.line === line && hint.character === index);
      return { mark, label: here.find(({ label }) => !CRASH.test(label))?.label ?? "" };
    }),
  );
}

/** `entry` is the last name before the number, so `save` for `Store.save() or #2`. */
function parseLabel(label) {
  const prefix = LABEL.exec(label)?.groups.entry;
  const numbers = Array.from(label.matchAll(NUMBER), ([text, doubt, low, high]) => {
    return { text, doubt, low: Number(low), high: Number(high ?? low) };
  });
  return { entry: prefix && (/(\w+)\W*$/.exec(prefix)?.[1] ?? prefix), numbers };
}

/** Where a mark printed in each main run and each entry, leaving out those in which it did not. */
function sightingsOf(mark, runs) {
  const placesIn = (marks = []) => marks.flatMap((printed, index) => (printed === mark ? [index + 1] : []));
  return runs
    .flatMap(({ run, world, index }) => [
      { index, names: [""], places: placesIn(run.main) },
      { index, names: world.entry, places: placesIn(run.entry) },
    ])
    .filter(({ places }) => places.length);
}

function judgeCall({ mark, label }, runs, verdict) {
  const sightings = sightingsOf(mark, runs);
  if (!sightings.length) return;
  const { entry, numbers } = parseLabel(label);
  const call = `${mark} has ${label ? `'${label}'` : "no hint"}`;
  if (/\bnever\b/.test(label)) verdict.contradictions.push({ text: `${call}, but printed`, index: sightings[0].index });
  if (!numbers.length) verdict.unnumbered.push(call);

  const under = (name) => sightings.filter(({ names }) => names.includes(name));
  const matching = under(entry);
  if (numbers.length && !matching.length) verdict.unjudged.push(call);
  for (const [nth, { text, doubt, low, high }] of numbers.entries()) {
    const stray = !doubt && matching.find(({ places }) => places[nth] < low || places[nth] > high);
    if (!stray) continue;
    const which = `run ${nth + 1} of it printed at #${stray.places[nth]}, not ${text}`;
    verdict.contradictions.push({ text: `${call}, but ${which}`, index: stray.index });
  }

  // A label about something that no world shows earns nothing, or naming a wrong entry would raise the share.
  const seen = [matching, under(""), under(sightings[0].names[0])].find((some) => some.length);
  const alwaysRun = Math.min(RUNS_SHOWN, ...seen.map(({ places }) => places.length));
  for (let nth = 0; nth < alwaysRun; nth++) {
    const place = seen[0].places[nth];
    if (seen.some(({ places }) => places[nth] !== place)) continue;
    verdict.agreed++;
    const number = seen === matching && numbers[nth];
    if (!number || number.doubt || number.low !== number.high) {
      verdict.vague.push(`${call}, and run ${nth + 1} of it is always #${place}`);
    }
  }
}

/** @returns {Verdict} */
export function judge({ source, worlds }, allRuns, hints) {
  const verdict = { contradictions: [], unnumbered: [], unjudged: [], agreed: 0, vague: [] };
  if (hints instanceof Error) return { ...verdict, contradictions: [{ text: `the server failed: ${hints.message}` }] };
  // The promise takes for granted that nothing outside fails where there is no handler.
  const runs = allRuns
    .map((run, index) => ({ run, world: worlds[index], index }))
    .filter(({ run }) => run.ending !== "outside");

  const survivor = runs.find(({ run }) => !run.ending);
  for (const { line, label } of survivor ? hints.filter((hint) => CRASH.test(hint.label)) : []) {
    const text = `line ${line + 1} has '${label}', but a world ran to its end`;
    verdict.contradictions.push({ text, index: survivor.index });
  }
  for (const call of callsOf(source, hints)) judgeCall(call, runs, verdict);
  return verdict;
}

/** A list of outputs that is called complete must have that of each world's main run. */
export function judgeOutputs(runs, { outputs, complete }, verdict) {
  const listed = new Set(outputs.map(({ logs }) => logs.map((text) => /@\w+/.exec(text)?.[0]).join(" ")));
  const real = new Map(runs.flatMap((run, index) => (run.ending === "outside" ? [] : [[run.main.join(" "), index]])));
  const missing = [...real].filter(([order]) => !listed.has(order));
  for (const [order, index] of complete ? missing : []) {
    verdict.contradictions.push({ text: `the outputs are called complete, but lack '${order}'`, index });
  }
  return { ...verdict, outputs: real.size, unlisted: missing.length, complete };
}
