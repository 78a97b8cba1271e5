export function replayVisits(counter) {
  if (process.env.VISITED) counter.up();
}
