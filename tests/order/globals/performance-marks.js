// runtimes: browser node-cjs
performance.mark("start", { startTime: 1 });
performance.mark("end", { startTime: 51 });
const { duration } = performance.measure("work", "start", "end");
setTimeout(() => console.log("after", duration), duration);
setTimeout(() => console.log("first"), 0);
for (const { name } of performance.getEntriesByType("mark")) console.log(name);
performance.clearMarks("start");
try {
  performance.measure("again", "start");
} catch (error) {
  console.log(error.name);
}
