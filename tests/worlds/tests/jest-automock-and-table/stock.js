exports.reserve = (sku) => new Promise((resolve) => setTimeout(resolve, 300, sku.length > 0));
exports.audit = (done) => done();
