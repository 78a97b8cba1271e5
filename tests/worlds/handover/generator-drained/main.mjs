import { drain } from './pipeline.mjs';

function* lines() {
  console.log('@pulled');
  yield 'first';
}

console.log('@piping');
drain(lines());
console.log('@piped');
