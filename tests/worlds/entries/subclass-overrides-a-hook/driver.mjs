import * as main from './main.mjs';

console.log('@@');
new main[process.argv[2]]().run();
