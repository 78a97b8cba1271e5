// runtimes: browser node-cjs
const traps = new Proxy({}, { get: (_, name) => void console.log("trap", name) });
console.log(new Proxy({ a: 1 }, traps));
console.log({
  get value() {
    console.log("getter");
    return 1;
  },
});
console.log(new Array(2 ** 32 - 1));
console.log("end");
