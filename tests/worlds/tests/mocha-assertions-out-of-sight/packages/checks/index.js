exports.expect = (actual) => ({ toBe: (wanted) => require('node:assert').equal(actual, wanted) });
