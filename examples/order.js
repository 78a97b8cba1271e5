console.log("script starts");

setTimeout(() => console.log("timeout"), 0);

Promise.resolve()
  .then(() => console.log("first then"))
  .then(() => console.log("second then"));

async function load() {
  console.log("load starts");
  await null;
  console.log("load resumes");
}
load();

console.log("script ends");
