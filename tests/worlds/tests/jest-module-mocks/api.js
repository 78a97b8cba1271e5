exports.name = 'api';
exports.load = () => new Promise((resolve) => setTimeout(resolve, 100, 'real'));
