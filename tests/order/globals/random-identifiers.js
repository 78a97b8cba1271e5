// runtimes: browser node-cjs
const seen = new Set([crypto.randomUUID(), crypto.randomUUID()]);
for (const id of seen) queueMicrotask(() => console.log(id.length));
console.log(crypto.getRandomValues(new Uint8Array(4)).length);
// open: the bytes are random
