// Finds where the orders of a race part.

/** What each job runs, in a form that is the same in every order. @param {Order} order */
function jobKeys({ jobs, callbacks }) {
  return jobs.map(({ queue, callback: id }) => {
    const callback = id === null ? undefined : callbacks[id];
    return `${queue} ${id} ${callback?.api} ${callback?.site}`;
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
    forks.set(key, { order: index, job, reason: order.when || orders[shown].when });
  });
  return [...forks.values()];
}

/** The steps in which the loop makes the choice that a fork is about. @param {Step[]} steps @param {number} job */
function stepsOfChoice(steps, job) {
  const first = steps.findIndex((step) => step.job >= job);
  return steps.slice(first, first + (steps[first].kind === "due" ? 2 : 1));
}
