// runtimes: browser
const form = new FormData();
form.append("file", new Blob(["a", "é"]), "name.txt");
form.get("file").text().then((text) => setTimeout(() => console.log(text)));
console.log(form.get("file").name, form.get("file").size);
let round = Promise.resolve();
for (let n = 1; n <= 7; n++) round = round.then(() => console.log("round", n));
