import { onShutdown } from './lifecycle.mjs';

const work = new AbortController();
work.signal.onabort = () => console.log('@aborted');

console.log('@starting');
onShutdown(() => work.abort());
console.log('@started');
