// runtimes: browser node-cjs
console.log("before");
let window = 1;
console.log("after");
