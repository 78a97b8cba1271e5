exports.soon = function (fn) { process.nextTick(fn); };
