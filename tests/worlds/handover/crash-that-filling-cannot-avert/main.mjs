import { signIn } from './auth.mjs';

const request = {};
const account = null;

signIn(request);
console.log('@signed-in');
const name = account.name;
console.log('@welcome', name);
