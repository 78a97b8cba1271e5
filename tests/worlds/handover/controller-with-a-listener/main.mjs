import { supervise } from './supervisor.mjs';

const work = new AbortController();
work.signal.onabort = () => console.log('@aborted');

console.log('@starting');
supervise(work);
console.log('@started');
