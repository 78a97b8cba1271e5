// runtimes: node-cjs
new Blob([]).text().then(() => console.log("empty"));
new Blob(["a"]).arrayBuffer().then((buffer) => console.log(buffer.byteLength));
new Blob(["a"]).text().then((text) => console.log(text));
new File(["a", "b"], "name").bytes().then((bytes) => console.log(bytes.length));
new Blob(["abc"]).slice(1).text().then((text) => console.log(text));
let round = Promise.resolve();
for (let n = 1; n <= 7; n++) round = round.then(() => console.log("round", n));
