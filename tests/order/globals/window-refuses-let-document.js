// runtimes: browser node-cjs
console.log("before");
let document = 1;
console.log("after");
