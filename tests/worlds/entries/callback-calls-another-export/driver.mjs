import { bump, run } from './main.mjs';

console.log('@@');
run(process.argv[2] ? bump : () => {});
