// What compare.mjs prints.

/** @typedef {import('./judge.mjs').Verdict} Verdict */
/** @typedef {import('./observations.mjs').Observation} Observation */

// One tick lost in a promises program moves every later log.
const FINDINGS_SHOWN = 8;

/**
 * @param {string[]} findings
 * @param {import('./subjects.mjs').Subject} subject
 * @param {Observation} observation
 */
export function describeProgram(findings, { seed, fileName, source }, { orders }) {
  const hidden = findings.length - FINDINGS_SHOWN;
  const lines = [
    ...findings.slice(0, FINDINGS_SHOWN),
    ...(hidden > 0 ? [`and ${hidden} more`] : []),
    ...Object.entries(orders).sort(([, a], [, b]) => b - a).map(([order, seen]) => `seen ×${seen}: ${order}`),
    ...source.trimEnd().split('\n').map((line) => `| ${line}`),
  ];
  return `seed ${seed} (${fileName})\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/** @param {Observation[]} observations */
export function summariseRuns(observations) {
  const racing = observations.filter(({ orders }) => Object.keys(orders).length > 1);
  const versions = [...new Set(observations.map(({ version }) => version))].join(', ');
  return `${observations.length} programs in ${versions}; ${racing.length} showed more than one order`;
}

/** @param {Verdict[]} verdicts */
export function summariseVerdicts(verdicts) {
  /** @param {(verdict: Verdict) => number} count */
  const total = (count) => verdicts.reduce((sum, verdict) => sum + count(verdict), 0);
  const logs = total((verdict) => verdict.logs);
  const unborne = total((verdict) => verdict.unborne.length);
  const share = logs ? ((100 * unborne) / logs).toFixed(1) : '0.0';
  return [
    `${total((verdict) => verdict.ranged)} of ${logs} logs got a range`,
    `${unborne} of those never moved in a real run (${share}% of all logs)`,
    `${total((verdict) => verdict.wider)} moved less than their range allows`,
    `${total((verdict) => verdict.unlisted)} of ${total((verdict) => verdict.outputs)} real outputs are missing from a list that says it is incomplete`,
    `${total((verdict) => verdict.violations.length)} violations in ` +
      `${verdicts.filter((verdict) => verdict.violations.length).length} programs`,
  ].join('\n');
}
