// runtimes: node-cjs
crypto.subtle.digest("SHA-256", new Uint8Array(1)).then(() => console.log("digest"));
process.nextTick(() => console.log("tick"));
Promise.resolve().then(() => console.log("job"));
