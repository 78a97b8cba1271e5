import component from './main.mjs';

const instance = { $emit() {}, ...component.methods };
if (process.env.MOCKED) instance.load = () => {};
console.log('@@');
component[process.argv[2]].call(instance);
