import { download } from './client.mjs';

const { signal } = new AbortController();
signal.onabort = () => console.log('@aborted');

console.log('@asking');
download({ signal });
console.log('@asked');
