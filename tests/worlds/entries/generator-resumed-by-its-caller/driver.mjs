import * as main from './main.mjs';

const [name, answer] = process.argv.slice(2);
console.log('@@');
const saga = main[name]();
saga.next();
if (answer === 'error') saga.throw(new Error('offline'));
else saga.next(answer === 'user' ? { name: 'Ada' } : undefined);
