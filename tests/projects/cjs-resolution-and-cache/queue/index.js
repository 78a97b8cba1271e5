console.log('queue loads', require.main === module, this === exports);
const items = [];
exports.size = () => items.length;
exports.push = (item) => {
  items.push(item);
  Promise.resolve().then(() => console.log('stored', item));
  process.nextTick(() => console.log('queued', item));
};
