const { handler } = require('./main.cjs');

const [type, signature] = process.argv.slice(2);
console.log('@@');
handler({ type, signature, order: 7 });
