console.log('helper loads');
exports.double = (n) => n * 2;
