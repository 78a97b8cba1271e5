// runtimes: browser node-cjs
console.log("before");
const top = 1;
console.log("after");
