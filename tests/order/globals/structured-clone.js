// runtimes: browser node-cjs
const state = {
  list: new Set([1, 2]),
  get total() {
    console.log("getter");
    return 3;
  },
};
state.self = state;
const copy = structuredClone(state);
state.list.clear();
for (const item of copy.list) console.log(item, copy.total, copy.self === copy);
for (const value of [() => {}, Promise.resolve(), new Proxy({}, {}), new RangeError("kept")]) {
  try {
    console.log(structuredClone(value).message);
  } catch (error) {
    console.log(error.name);
  }
}
const buffer = new ArrayBuffer(4);
structuredClone(buffer, { transfer: [buffer] });
if (buffer.byteLength === 0) console.log("detached");
