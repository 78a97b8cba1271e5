// runtimes: browser
let name = 1;
const status = 2;
let closed = 3;
const history = [4];
if (name + status + closed + history[0] === 10) console.log("shadowed");
{
  const top = 5;
  if (top === 5) console.log("in a block");
}
var onload = () => console.log("loaded");
console.log("end");
