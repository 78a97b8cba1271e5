const stock = require('./stock');

exports.placeOrder = async (sku, hooks) => {
  stock.audit(hooks.audited);
  if (await stock.reserve(sku)) hooks.placed(sku);
  else hooks.soldOut(sku);
};
