// Finds where other orders part from the one on show.

/** What each job runs and prints, in a form that is the same in every order. @param {Order} order */
function jobKeys({ jobs, callbacks, logs }) {
  let printed = 0;
  return jobs.map(({ queue, callback: id }, index) => {
    const callback = id === null ? undefined : callbacks[id];
    const texts = [];
    while (logs[printed]?.stamp < (jobs[index + 1]?.stamp ?? Infinity)) texts.push(logs[printed++].text);
    return JSON.stringify([queue, id, callback?.api, callback?.site, texts]);
  });
}

/** One fork for each different job that could have run. @param {Order[]} orders @param {number} shown */
function forksOf(orders, shown) {
  const own = jobKeys(orders[shown]);
  /** @type {Map<string, Fork>} */
  const forks = new Map();
  orders.forEach((order, index) => {
    const other = jobKeys(order);
    let job = 0;
    while (job < own.length && own[job] === other[job]) job++;
    const key = `${job} ${other[job]}`;
    if (own[job] === other[job] || forks.has(key)) return;
    forks.set(key, { order: index, job });
  });
  return [...forks.values()];
}

/** The steps in which the loop makes the choice that a fork is about. @param {Step[]} steps @param {number} job */
function stepsOfChoice(steps, job) {
  const first = steps.findIndex((step) => step.job >= job);
  const start = steps.findIndex((step, index) => index >= first && step.kind !== "due");
  return steps.slice(first, start + 1);
}
