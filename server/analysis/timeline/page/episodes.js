// Sorts the trace's separate lists into jobs, each with what happens in it.

/** The last stamp up to which the page knows everything. @param {Order} order */
function detailEnd({ logs, skippedLogs, skippedAt, recordedUntil }) {
  return Math.min(recordedUntil ?? Infinity, skippedLogs > 0 ? (logs[skippedAt - 1]?.stamp ?? 0) : Infinity);
}

/** Everything that the console ends up holding. @param {Order} order @returns {Output[]} */
function outputsOf(order) {
  const blank = { label: null, doubt: null, line: null, file: null, queue: /** @type {Queue} */ ("sync") };
  /** @type {Output[]} */
  const outputs = order.logs.map((log) => ({ ...log, kind: "log" }));
  const fatal = order.end === "idle" ? undefined : order.end.uncaught;
  for (const { text, line, stamp, isRejection } of fatal ? [...order.errors, fatal] : order.errors) {
    const kind = isRejection ? "rejection" : "error";
    outputs.push({ ...blank, kind, line, stamp, text: `Uncaught ${isRejection ? "(in promise) " : ""}${text}` });
  }
  if (order.skippedLogs > 0) {
    const stamp = (order.logs[order.skippedAt]?.stamp ?? 0) - 0.5;
    outputs.push({ ...blank, kind: "gap", stamp, text: `… ${counted(order.skippedLogs, "line")} left out` });
  }
  return outputs.toSorted(byStamp);
}

/** @param {{ stamp: number }} a @param {{ stamp: number }} b */
function byStamp(a, b) {
  return a.stamp - b.stamp;
}

/** @param {PageData} data @param {Order} order @param {Output[]} outputs @returns {Episode[]} */
function episodesOf(data, order, outputs) {
  const cards = order.callbacks.map((callback, id) => callbackCard(data, `callback ${id}`, callback));
  /** @type {Episode[]} */
  const all = order.jobs.map((job, id) => {
    return { id, job, card: jobCard(data, id, job), isDirect: isCalledDirectly(order, job), happenings: [] };
  });
  // These are only noticed as their jobs begin, so the reader never sees them registered.
  const unseen = new Set(all.filter((episode) => episode.isDirect).map(({ job }) => job.callback));

  /** @type {Happening[]} */
  const happenings = [];
  for (const call of order.steps) happenings.push({ kind: "call", stamp: call.stamp, call });
  for (const remark of order.remarks) {
    if (remark.kind === "rejected") Object.assign(cards[remark.callback ?? -1] ?? {}, { rejection: remark });
    else if (remark.kind !== "missing") happenings.push({ kind: "remark", stamp: remark.stamp, remark });
  }
  for (const output of outputs) happenings.push({ kind: "print", stamp: output.stamp, output });
  order.callbacks.forEach(({ api, stamp, fate }, id) => {
    const isSeen = api !== "adopt" && !unseen.has(id) && !isSecondStart(cards[id].callback);
    if (isSeen) happenings.push({ kind: "register", stamp, card: cards[id] });
    if (fate !== "waiting" && fate.cancelled) happenings.push({ kind: "cancel", ...fate.cancelled, card: cards[id] });
  });
  distribute(happenings, all);
  for (const episode of all) claimCard(data, episode, cards);
  pairExtraJobs(all, cards);
  numberAlike(cards);
  const episodes = withListenersJoined(withoutIdleMachinery(all));

  for (const { job, card, isDirect } of episodes) {
    if (job.queue !== "microtask" || isDirect) continue;
    const registered = card.callback && card.callback.api !== "adopt" ? card.callback.stamp : 0;
    const stamp = Math.min(Math.max(job.queuedBy?.[1] ?? job.stamp, registered + 1), job.stamp) - 0.5;
    happenings.push({ kind: "enqueue", stamp, card });
  }
  const end = detailEnd(order);
  const recorded = episodes.filter(({ job }) => job.stamp <= end);
  distribute(
    happenings.filter(({ stamp }) => stamp <= end + 0.5),
    recorded,
  );
  return recorded;
}

/** Whether the host calls a listener by itself, with no queue between. @param {Order} order @param {Job} job */
function isCalledDirectly({ callbacks }, job) {
  const callback = job.callback === null ? undefined : callbacks[job.callback];
  if (isSecondStart(callback)) return true;
  if (!callback || callback.due !== null || callback.stamp + 1 !== job.stamp) return false;
  return (job.queue !== "microtask" && job.queue !== "nextTick") || callback.api.endsWith(" event");
}

/** A task that only fires an event is shown as its first listener. @param {Episode[]} episodes */
function withListenersJoined(episodes) {
  return episodes.filter(({ isDirect, card, job }, index) => {
    const task = episodes[index - 1];
    if (isSecondStart(card.callback)) return true;
    const isBare = isDirect && task.card.queue === "task" && !task.isDirect && task.happenings.length === 0;
    if (!isBare || isFrame(task.card) || job.queue !== "task" || card.callback?.api.endsWith(" event")) return true;
    Object.assign(task.card, { label: card.label, function: card.function });
    return false;
  });
}

/** @param {Happening[]} happenings @param {Episode[]} episodes */
function distribute(happenings, episodes) {
  for (const episode of episodes) episode.happenings = [];
  let at = 0;
  for (const happening of happenings.toSorted(byStamp)) {
    while (episodes[at + 1]?.job.stamp < happening.stamp) at++;
    episodes[at]?.happenings.push(happening);
  }
}

/** Gives a job the card of its callback. @param {PageData} data @param {Episode} episode @param {Card[]} cards */
function claimCard(data, episode, cards) {
  const { id, job, happenings } = episode;
  const card = job.callback === null ? undefined : cards[job.callback];
  if (!card?.callback) return;
  const entered = happenings.find((happening) => happening.kind === "call")?.call.site;
  // A callback that runs again, as a listener may, needs a card for each run.
  const isFirstRun = card.job === null;
  const named = callbackCard(data, isFirstRun ? card.id : `job ${id}`, card.callback, entered);
  episode.card = Object.assign(isFirstRun ? card : named, named, { job: id, queue: job.queue });
  episode.card.isSkipped = job.passesThrough && episode.card.purpose === null;
}

/** Following a promise takes one job to subscribe and one to pass the result on. @param {Episode[]} episodes @param {Card[]} cards */
function pairExtraJobs(episodes, cards) {
  for (const relay of cards.filter(({ callback }) => callback?.api === "relay")) {
    const first = episodes[relay.callback?.registeredBy ?? -1]?.card;
    if (first?.callback?.api !== "adopt" || first.relay) continue;
    Object.assign(first, { relay, detail: "extra job 1 of 2" });
    relay.detail = "extra job 2 of 2";
  }
}

/** One line of a loop can schedule many callbacks. @param {Card[]} cards */
function numberAlike(cards) {
  /** @type {Map<string, Card[]>} */
  const groups = new Map();
  for (const card of cards.filter(({ purpose, line }) => purpose === null && line !== null)) {
    const key = `${card.label}\n${card.detail}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(card);
  }
  for (const group of groups.values()) if (group.length > 1) group.forEach((card, at) => (card.ordinal = at + 1));
}

/** Drops nameless jobs that lead to nothing visible, such as the module loader's. @param {Episode[]} episodes */
function withoutIdleMachinery(episodes) {
  const needed = new Set([0]);
  for (const { id, job, card, happenings } of episodes.toReversed()) {
    const acts = happenings.some((each) =>
      each.kind === "print" ? each.output.kind === "log" : each.kind !== "remark",
    );
    if (card.callback || acts) needed.add(id);
    if (needed.has(id) && job.queuedBy) needed.add(job.queuedBy[0]);
  }
  return episodes.filter(({ id }) => needed.has(id));
}
