// Holds one prediction against the orders that were observed.
import { logsOf, runsIn } from './observations.mjs';

/**
 * Each run of a call counts as one log.
 * @typedef {object} Verdict
 * @property {string[]} violations
 * @property {number} logs
 * @property {number} ranged Logs that were given a range.
 * @property {string[]} unborne Ranged logs that had the same place in every real run.
 * @property {number} unlisted Real outputs that a list which does not claim to be complete lacks.
 * @property {number} outputs
 * @property {number} wider Ranged logs that did move, but never reached an end of their range.
 */

/**
 * @param {import('./subjects.mjs').Kind} kind
 * @param {import('./predict.mjs').Prediction} prediction
 * @param {import('./observations.mjs').Observation} observation
 * @returns {Verdict}
 */
export function judge(kind, prediction, observation) {
  const verdict = { violations: [], logs: 0, ranged: 0, unborne: [], wider: 0, outputs: 0, unlisted: 0 };
  const { violations } = verdict;
  if ('failure' in prediction) return { ...verdict, violations: [`no prediction: ${prediction.failure}`] };
  if (prediction.outcome !== 'idle') violations.push(`the outcome is ${prediction.outcome}, not idle`);

  const observed = placesSeen(observation);
  const names = nameRuns(prediction.logs.map((log) => log.text));
  for (const [index, { number, range, assumed, assumption }] of prediction.logs.entries()) {
    const name = names[index];
    const [low, high] = range ?? [number, number];
    const label = `${name}: predicted #${range ? `${low}–${high}` : number}`;
    const places = observed.get(name);
    verdict.logs++;
    if (number !== index + 1) violations.push(`${label}, but listed in place ${index + 1}`);
    const isCutShort = kind === 'mixed' && assumption?.includes('than could be tried');
    if (assumed && !isCutShort) violations.push(`${label} as assumed, though nothing in the program is unknown`);
    if (range && kind === 'promises') violations.push(`${label}, though the program has one order`);
    if (!places) {
      violations.push(`${label}, but it never ran`);
      continue;
    }
    for (const [place, seen] of places) {
      if (place >= low && place <= high) continue;
      violations.push(`${label}, seen at #${place} in ${seen} of ${runsIn(observation)} runs`);
    }
    if (!range) continue;
    verdict.ranged++;
    if (places.size === 1) verdict.unborne.push(`${label}, always seen at #${[...places.keys()]}`);
    else if (!places.has(low) || !places.has(high)) verdict.wider++;
  }
  for (const name of observed.keys()) {
    if (!names.includes(name)) violations.push(`${name}: ran, but was not predicted`);
  }
  const listed = new Set(prediction.outputs.map(({ logs }) => logs.join(' ')));
  for (const order of Object.keys(observation.orders)) {
    verdict.outputs++;
    if (listed.has(logsOf(order).join(' '))) continue;
    if (prediction.complete) violations.push(`the outputs are called complete, but lack ${order}`);
    else verdict.unlisted++;
  }
  return verdict;
}

/**
 * Each call has its own literal, so `L3 (run 2)` names the same event in every order.
 * @param {string[]} texts
 */
function nameRuns(texts) {
  const counts = new Map();
  return texts.map((text) => {
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return count === 1 ? text : `${text} (run ${count})`;
  });
}

/**
 * @param {import('./observations.mjs').Observation} observation
 * @returns {Map<string, Map<number, number>>} For each log, how many runs put it in each place.
 */
function placesSeen({ orders }) {
  const byName = new Map();
  for (const [order, seen] of Object.entries(orders)) {
    for (const [index, name] of nameRuns(logsOf(order)).entries()) {
      const places = byName.get(name) ?? new Map();
      byName.set(name, places.set(index + 1, (places.get(index + 1) ?? 0) + seen));
    }
  }
  return byName;
}
