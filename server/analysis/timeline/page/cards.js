// Names callbacks and functions.

/**
 * The engine's own jobs, which cost a tick but run none of the program's callbacks: a label and a clause.
 * @type {Map<string, [string, string]>}
 */
const ENGINE_JOBS = new Map([
  ["adopt", ["follow a promise", "a promise that was resolved with another, or with a thenable, subscribes to it"]],
  ["relay", ["pass the result on", "an inner promise passes its result to the outer one"]],
  ["finally result", ["finish finally", "finally waits for what its callback returned"]],
  ["async generator", ["generator step", "an async generator awaits the value that it yields, returns or delegates"]],
  ["sync iterator", ["wrap a value", "for await wraps a value of a plain iterable in a promise"]],
  ["Array.fromAsync", ["take an item", "Array.fromAsync awaits an item"]],
]);

/** The start that most unnamed functions share, and that tells none of them apart. */
const COMMON_LEAD = /^(?:async ?)?(?:(?:\([^()]*\)|[\w$]+) ?=>|function ?\([^()]*\)) ?(?:\{ ?)?(?:console\.)?(?=[\w$])/;

/** @param {PageData} data @param {number} site */
function lineOf(data, site) {
  return site === 0 ? null : (data.sites[site]?.line ?? null);
}

/** @param {PageData} data @param {number} id */
function functionLabel(data, id) {
  const site = data.sites[id];
  if (id === 0 || !site) return "script";
  return (site.kind === "function" && site.name) || site.excerpt;
}

/** @param {Callback} callback */
function apiName(callback) {
  return callback.api.replace(/^\./, "");
}

/** The simulator's own job that starts the entry again, which waits in no queue. @param {Callback | null | undefined} callback */
function isSecondStart(callback) {
  return callback?.api === "second start";
}

/** The browser's own turn to draw, as opposed to a callback that runs in it. @param {Card} card */
function isFrame({ callback }) {
  return callback?.queue === "render" && callback.due !== null && !callback.functions.some(Boolean);
}

/**
 * @param {PageData} data
 * @param {string} id
 * @param {Callback} callback
 * @param {number} [entered] The first function that its job enters, which tells the two handlers of a `then` apart.
 * @returns {Card}
 */
function callbackCard(data, id, callback, entered) {
  const { api, site, queue, functions } = callback;
  const line = lineOf(data, site);
  // The line comes first, since a narrow card loses the end.
  const at = line === null ? "" : `line ${line} · `;
  const card = { id, queue, line, callback, job: null, function: null, purpose: null, detail: at + apiName(callback) };
  const engine = api.startsWith("Promise.") ? [api, `${api} collects a result`] : ENGINE_JOBS.get(api);
  if (engine) return { ...card, label: engine[0], purpose: engine[1], detail: `${at}engine` };
  if (api === "await" && site !== 0) {
    const paused = data.sites[site].function;
    return { ...card, function: paused, label: `rest of ${functionLabel(data, paused)}` };
  }
  const handler = functions.find((each) => each !== 0 && each === entered) ?? functions.find(Boolean);
  if (handler !== undefined) return { ...card, function: handler, label: functionLabel(data, handler) };
  if (queue === "microtask" && !isReaction(api) && !isQueuedAtOnce(api)) {
    return { ...card, label: api, purpose: `${api} takes a step of its own`, detail: `${at}built-in` };
  }
  return { ...card, label: site === 0 || isPageEvent(api) ? apiName(callback) : data.sites[site].excerpt };
}

/** @param {string} api */
function isReaction(api) {
  return api === "await" || api.startsWith(".");
}

/** @param {string} api */
function isPageEvent(api) {
  return api === "DOMContentLoaded" || api === "load";
}

/** Of the APIs that make microtasks, those that wait for no promise. @param {string} api */
function isQueuedAtOnce(api) {
  return api === "queueMicrotask" || api === "MutationObserver";
}

/** For a job that no callback explains. @param {PageData} data @param {number} id @param {Job} job @returns {Card} */
function jobCard({ entry }, id, { queue }) {
  const card = { id: `job ${id}`, queue, line: null, callback: null, job: id };
  if (id === 0)
    return { ...card, label: entry ?? "script", detail: "", function: entry === null ? 0 : null, purpose: null };
  const purpose = "imported or built-in code goes on";
  return { ...card, label: "library code", detail: "outside this file", function: null, purpose };
}

/** A card once its turn is decided: a handler that is skipped will not run. @param {Card} card @returns {Item} */
function queuedItem(card) {
  if (!card.isSkipped) return { ...card, isInternal: card.purpose !== null };
  return { ...card, label: `skip ${card.label.replace(COMMON_LEAD, "")}`, isInternal: true };
}

/** @param {number} time */
function milliseconds(time) {
  return `${Math.floor(time / 1000).toLocaleString("en")} ms`;
}

/** @param {number} number @param {string} noun */
function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
