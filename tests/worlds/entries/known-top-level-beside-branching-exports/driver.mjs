import * as main from './main.mjs';

const [name, argument] = process.argv.slice(2);
console.log('@@');
main[name](JSON.parse(argument));
