import * as main from './main.mjs';

const [name, value] = process.argv.slice(2);
console.log('@@');
main[name](value);
