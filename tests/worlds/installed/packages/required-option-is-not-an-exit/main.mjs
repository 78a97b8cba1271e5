import { program } from 'commander';

program.requiredOption('--config <file>').parse();
setTimeout(() => console.log('@timer'), 40);
console.log('@configured', program.opts().config);
