const clock = require('./clock');
exports.run = () => clock.now();
