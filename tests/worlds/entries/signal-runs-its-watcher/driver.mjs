import * as main from './main.mjs';

console.log('@@');
main[process.argv[2]]();
