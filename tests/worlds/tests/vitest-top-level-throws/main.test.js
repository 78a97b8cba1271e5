import { it } from 'vitest';

it('never runs', () => {
  console.log('@body');
});
console.log('@top');
JSON.parse('{');
