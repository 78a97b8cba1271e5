console.log('server starts');
exports.state = 'loading';
const routes = require('./routes.cjs');
console.log('server sees', routes.count);
exports.state = 'mutated';
module.exports = { state: 'replaced' };
