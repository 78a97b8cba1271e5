import { start } from './start.mjs';

console.log('modern loads');
queueMicrotask(() => console.log('modern microtask'));
export let level = start;
export const bump = () => level++;
export default 'modern';
