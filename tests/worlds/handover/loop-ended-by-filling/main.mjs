import { start, step } from './solver.mjs';

const puzzle = {};
start(puzzle);

console.log('@solving');
while (!puzzle.done) {
  step(puzzle);
  console.log('@stepped');
}
console.log('@solved');
