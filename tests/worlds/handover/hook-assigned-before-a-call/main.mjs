import runner from './runner.mjs';

console.log('@starting');
runner.hooks.after = () => console.log('@after');
runner.run();
console.log('@started');
