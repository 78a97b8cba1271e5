import { Reporter } from './main.mjs';

console.log('@@');
const reporter = new Reporter();
if (process.argv[2]) reporter.verbose();
