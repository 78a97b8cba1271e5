'use strict';

const { PassThrough, Writable } = require('node:stream');

function createImporter(products) {
  const intake = new PassThrough({ objectMode: true });

  async function applyMovement({ sku, quantity }) {
    const product = products.get(sku);
    if (!product) return false;
    product.onHand += quantity;
    return true;
  }

  const warehouse = new Writable({
    objectMode: true,
    write(movement, _encoding, callback) {
      applyMovement(movement).then((applied) => {
        if (!applied) intake.write(movement);
        callback();
      }, callback);
    },
  });

  intake.pipe(warehouse);
  return intake;
}

module.exports = { createImporter };
