import { signIn } from './auth.mjs';

const request = {};
signIn(request);
const name = request.user.name;
console.log('@welcome', name);
