// runtimes: browser node-cjs
const holder = {};
Error.captureStackTrace(holder);
for (const { stack } of [new TypeError("boom"), holder]) {
  const [heading] = stack.split("\n");
  if (heading.includes("Error")) console.log(heading);
}
console.log("end");
