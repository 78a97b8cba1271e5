// runtimes: node-esm
import assert from 'node:assert/strict';

const ruler = (round = 1) => round < 6 && queueMicrotask(() => (console.log('round', round), ruler(round + 1)));
assert.deepEqual({ list: [1, new Set([2])], map: new Map([['a', {}]]) }, { list: [1, new Set([2])], map: new Map([['a', {}]]) });
assert.throws(() => JSON.parse('{'), SyntaxError);
for (const check of [() => assert.equal(1, '1'), () => assert(0, 'mine'), () => assert.deepEqual([1], [2]), () => assert.throws(() => {})]) {
  try {
    check();
    console.log('passed');
  } catch (error) {
    console.log(error.name, error.code);
  }
}
ruler();
assert.doesNotReject(async () => {}).then(() => console.log('did not reject'));
await assert.rejects(Promise.reject(new TypeError('bad')), { name: 'TypeError', message: /bad/ });
console.log('rejected');
