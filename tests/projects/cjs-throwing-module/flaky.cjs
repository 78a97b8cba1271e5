const state = require('./state.cjs');

const load = ++state.loads;
console.log('load', load);
process.nextTick(() => console.log('tick of load', load));
if (load === 1) throw new Error('a failed module is not cached');
module.exports = 'ready';
