import { register } from './shell.mjs';

console.log('@registering');
register(new Map([['help', () => console.log('@help')]]));
console.log('@registered');
