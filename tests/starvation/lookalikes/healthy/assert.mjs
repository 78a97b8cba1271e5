import assert from 'node:assert';
async function walk(n) { assert(n < 5); await null; return walk(n + 1); }
const go = () => walk(0).catch(() => {});
