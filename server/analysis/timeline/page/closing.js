// The last steps: what lies past the recording, and why the run ended.

/**
 * @param {PageData} data
 * @param {Order} order
 * @param {Stage} stage
 * @param {Output[]} outputs
 * @param {Episode} [last] The last job that was told.
 */
function closeTimeline(data, order, stage, outputs, last) {
  const end = order.end === "idle" ? {} : order.end;
  // Code that never ends is still on the stack, though its calls led to nothing visible.
  if (end.limit?.limit === "longTask") stage.showCalls();
  stage.job = Number.MAX_SAFE_INTEGER;
  if (last && detailEnd(order) !== Infinity) skipToEnd(order, stage, outputs, last);
  stage.printed = outputs.length;
  if (end.limit?.limit !== "longTask") stage.clearStack();
  const line = end.uncaught?.line ?? lineOf(data, (end.limit ?? end.exited)?.site ?? 0);
  const left = order.end === "idle" ? stage.cards().filter((card) => !card.purpose) : [];
  stage.show("end", captions.end(order.ending, left), line);
}

/** @param {Order} order @param {Stage} stage @param {Output[]} outputs @param {Episode} last */
function skipToEnd(order, stage, outputs, last) {
  const limit = order.end === "idle" ? undefined : order.end.limit?.limit;
  const jobs = Math.max(order.totalJobs - last.id, 0);
  const lines = outputs.length - stage.printed + Math.max(order.skippedLogs - 1, 0);
  for (const card of stage.cards()) if (card.callback?.fate !== "waiting") stage.move(card, null);
  stage.printed = outputs.length;
  if (limit !== "longTask" || jobs > 0) stage.clearStack();
  const { queue } = last.job;
  if (limit === "microtaskStorm" && (queue === "microtask" || queue === "nextTick")) {
    const starved = stage.cards().filter((card) => card.queue !== queue && stage.placeOf(card) !== "waiting");
    // Stands for the next turn of the cycle.
    if (!stage.hasCardIn(queue)) stage.move({ ...last.card, id: "again" }, queue);
    stage.show("skip", captions.storm(jobs, starved), last.card.line);
  } else {
    if (jobs > 0) Object.assign(stage, { time: null, phase: null });
    stage.show("skip", captions.skip(jobs, lines), null);
  }
}
