// runtimes: browser node-cjs
function compare(a, b) {
  console.log(a, b);
  return a - b;
}
[3, 1, 2].sort(compare);
console.log("short");
[9, 8, 7, 1, 5, 3, 6, 2, 4].toSorted(compare);
console.log([3, 1, 2].sort((a, b) => a > b).join());
