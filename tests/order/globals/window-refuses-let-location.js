// runtimes: browser node-cjs
console.log("before");
let location = 1;
console.log("after");
