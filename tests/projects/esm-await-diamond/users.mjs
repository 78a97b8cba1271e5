import { connection } from './database.mjs';

console.log('users start');
export const users = await Promise.resolve(`${connection}.users`);
console.log('users end');
