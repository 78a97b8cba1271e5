console.log('legacy loads');
process.nextTick(() => console.log('legacy tick'));
Promise.resolve().then(() => console.log('legacy microtask'));
exports.level = 1;
exports.bump = () => exports.level++;
