setTimeout(() => console.log('@timer'), 0);
const columns = [];
let found = 0;
function place(size) {
  if (columns.length === size) return void found++;
  for (let column = 0; column < size; column++) {
    if (!columns.every((other, row) => other !== column && Math.abs(other - column) !== columns.length - row)) continue;
    columns.push(column);
    place(size);
    columns.pop();
  }
}
place(11);
console.log('@solved', found);
