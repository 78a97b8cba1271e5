// The call stack, the host and the queues.

/** @type {Place[]} */
const PLACES = ["pending", "waiting", "nextTick", "microtask", "task", "render"];

/** Some regions appear only for a program that uses them. @param {Timeline} timeline */
function prepareBoard({ stays }) {
  for (const place of ["waiting", "nextTick", "render"]) {
    byId(place).hidden = !stays.some((stay) => stay.place === place && stay.from < stay.until);
  }
}

/** @param {Timeline} timeline @param {Step} step */
function showBoard({ stays, steps }, step) {
  const present = stays.filter(({ from, until }) => from <= step.moment && step.moment < until);
  const hasArrivals = present.some(({ from }) => from === step.moment);
  const frames = step.stack.toReversed().map((item, index) => ({ ...item, isActive: index === 0 && !hasArrivals }));
  const inView = new Map([["stack", fillRegion("stack", frames, 0)]]);
  for (const place of PLACES) {
    const own = present.filter((stay) => stay.place === place).toSorted((a, b) => a.rank - b.rank);
    // While a job fills a region, its latest card stays in view. Otherwise the front does.
    const latest = own.reduce((moment, { from }) => Math.max(moment, from), 0);
    const index = steps[latest].job === step.job ? own.findIndex(({ from }) => from === latest) : 0;
    const items = own.map((stay) => ({ ...itemOf(stay), isActive: stay.from === step.moment }));
    inView.set(place, fillRegion(place, items, index));
  }
  byId("clock").textContent = step.time === null ? "not recorded" : milliseconds(step.time);
  for (const phase of byId("phases").querySelectorAll("li")) {
    phase.ariaCurrent = phase.textContent === step.phase ? "step" : null;
  }
  // Measuring comes last, so that the page is laid out once.
  for (const [id, card] of inView) scrollRegionTo(id, card);
}

/** @param {Stay} stay @returns {Item} */
function itemOf({ card, place }) {
  if (place === "microtask") return queuedItem(card);
  const item = { ...card, isInternal: card.purpose !== null };
  if (place !== "pending" || !card.callback) return item;
  const { delay, due } = card.callback;
  const when = delay === null || due === null ? "time unknown" : `due at ${milliseconds(due)}`;
  return { ...item, detail: `${when} · ${card.detail}` };
}
