// runtimes: browser node-cjs
Promise.try(() => Promise.resolve()).then(() => console.log("promise"));
Promise.try((value) => value, "value").then((value) => console.log(value));
Promise.try(() => JSON.parse("")).catch((error) => console.log(error.name));
Promise.any([]).catch((error) => console.log(error.message));
let round = Promise.resolve();
for (let n = 1; n <= 7; n++) round = round.then(() => console.log("round", n));
