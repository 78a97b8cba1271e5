const service = require('./main.cjs');

const [name, id] = process.argv.slice(2);
console.log('@@');
service[name](id);
