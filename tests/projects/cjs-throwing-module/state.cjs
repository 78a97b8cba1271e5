exports.loads = 0;
