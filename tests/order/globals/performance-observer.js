// runtimes: node-cjs
new PerformanceObserver((list) => {
  for (const { name } of list.getEntries()) console.log(name);
}).observe({ entryTypes: ["mark"] });
setImmediate(() => console.log("earlier immediate"));
performance.mark("a");
setImmediate(() => console.log("later immediate"));
performance.mark("b");
