// The last steps: what lies past the recording, and why the run ended.

const STOPS_IN_CODE = ["longTask", "steps", "wallClock", "blocked", "memory"];

/**
 * @param {PageData} data
 * @param {Order} order
 * @param {Stage} stage
 * @param {Output[]} outputs
 * @param {Episode} [last] The last job that was told.
 */
function closeTimeline(data, order, stage, outputs, last) {
  const end = order.end === "idle" ? {} : order.end;
  // Code that was stopped in mid-run is still on the stack, though its calls led to nothing visible.
  const isStuck = STOPS_IN_CODE.includes(end.limit?.limit ?? "") && order.totalJobs <= (last?.id ?? 0);
  if (isStuck) stage.showCalls();
  else stage.clearStack();
  stage.job = Number.MAX_SAFE_INTEGER;
  const lines = outputs.length - stage.printed + Math.max(order.skippedLogs - 1, 0);
  stage.printed = outputs.length;
  if (last && detailEnd(order) !== Infinity) skipToEnd(order, stage, last, lines);
  const line = end.uncaught?.line ?? lineOf(data, (end.limit ?? end.exited)?.site ?? 0);
  const left = order.end === "idle" ? stage.cards().filter((card) => !card.purpose) : [];
  // A run that was stopped by the time limit may not have reported its clock.
  if (order.endTime >= (stage.time ?? 1)) stage.time = order.endTime;
  if (!isStuck) stage.phase = null;
  stage.show("end", captions.end(order.ending, left, outputs.length > 0), line);
}

/** @param {Order} order @param {Stage} stage @param {Episode} last @param {number} lines Printed after `last`. */
function skipToEnd(order, stage, last, lines) {
  const jobs = Math.max(order.totalJobs - last.id, 0);
  const isTurning = jobs > 0 && isStillTurning(order, stage, last.job);
  for (const card of stage.cards()) if (card.callback?.fate !== "waiting") stage.move(card, null);
  if (!isTurning) {
    if (jobs > 0) Object.assign(stage, { time: null, phase: null });
    return stage.show("skip", captions.skip(jobs, lines), null);
  }
  const queue = last.job.queue === "nextTick" ? "nextTick" : "microtask";
  const held = stage.cards().filter((card) => card.queue !== queue && stage.placeOf(card) !== "waiting");
  // Stands for the next turn of the cycle.
  if (!stage.hasCardIn(queue)) stage.move({ ...last.card, id: "again" }, queue);
  stage.show("skip", captions.storm(jobs, held), last.card.line);
}

/** Whether the loop never got another turn. @param {Order} order @param {Stage} stage @param {Job} job */
function isStillTurning({ end }, stage, { queue }) {
  if (end === "idle" || (queue !== "microtask" && queue !== "nextTick")) return false;
  if (end.limit?.limit !== "wallClock") return end.limit?.limit === "microtaskStorm";
  // A slow machine runs out of time before the job limit. Tasks that were due and never ran tell the same.
  const due = stage.cardsIn("task");
  return due.length > 0 && due.every((card) => card.callback?.fate === "waiting");
}
