import { it } from 'vitest';

it('ends at once', () => {
  Promise.resolve().then(() => console.log('@job'));
  process.nextTick(() => console.log('@tick'));
  setImmediate(() => console.log('@immediate'));
  setTimeout(() => console.log('@timer'), 900);
  console.log('@body');
});
