// runtimes: browser node-cjs
var status = 0;
var name = 1;
if (status) console.log("the text 0 is truthy");
if (name + 1 === "11") console.log("joined");
name = null;
if (name === "null") console.log("null as text");
try {
  status = Symbol();
  console.log("kept a symbol");
} catch {
  console.log("refused a symbol");
}
console.log("end");
