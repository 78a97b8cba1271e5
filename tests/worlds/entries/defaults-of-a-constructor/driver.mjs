import * as main from './main.mjs';

const [name, verbose] = process.argv.slice(2);
const job = new main[name](verbose && { verbose: true });
console.log('@@');
job.run();
