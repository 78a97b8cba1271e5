const { PassThrough, Transform } = require('node:stream');

const orders = new Map();

function createMatcher(onMatched) {
  const intake = new PassThrough({ objectMode: true });
  const match = new Transform({
    objectMode: true,
    async transform(invoice, _encoding, callback) {
      const order = await findOrder(invoice.po);
      if (order) return callback(null, { ...invoice, order });
      intake.write(invoice);
      callback();
    },
  });
  intake.pipe(match).on('data', onMatched);
  return (invoice) => void intake.write(invoice);
}

async function findOrder(number) {
  return orders.get(number);
}

module.exports = { createMatcher, orders };
