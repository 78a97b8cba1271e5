const { consume } = require('./consumer.cjs');

console.log('@@');
consume({ id: 7, body: process.argv[2] });
