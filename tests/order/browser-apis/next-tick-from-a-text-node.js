// runtimes: browser
const callbacks = [];
let counter = 1;
const node = document.createTextNode(String(counter));
new MutationObserver(() => callbacks.splice(0).forEach((callback) => callback())).observe(node, { characterData: true });
function nextTick(callback) {
  if (callbacks.push(callback) === 1) node.data = String((counter = (counter + 1) % 2));
}
setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('promise 1')).then(() => console.log('promise 2'));
nextTick(() => {
  console.log('tick 1');
  nextTick(() => console.log('tick 3'));
});
nextTick(() => console.log('tick 2'));
