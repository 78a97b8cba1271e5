// runtimes: browser node-cjs
const stack = new AsyncDisposableStack();
stack.use(null);
stack.defer(() => console.log("deferred"));
stack.use(null);
stack.adopt("adopted", async (value) => console.log(value));
stack.disposeAsync().then(() => console.log("disposed"));
const failing = new AsyncDisposableStack();
failing.defer(() => JSON.parse(""));
failing.disposeAsync().catch((error) => console.log(error.name));
let round = Promise.resolve();
for (let n = 1; n <= 7; n++) round = round.then(() => console.log("round", n));
