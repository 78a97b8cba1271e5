import runner from './runner.mjs';

console.log('@starting');
runner.run();
runner.hooks.after = globalThis.onFinished = () => console.log('@after');
console.log('@started');
