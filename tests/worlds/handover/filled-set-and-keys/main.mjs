import { addHeaders, addRoles } from './request.mjs';

console.log('@received');

const roles = new Set();
addRoles(roles);
if (roles.has('admin')) console.log('@admin');

const headers = {};
addHeaders(headers);
for (const name of Object.keys(headers)) console.log('@header', name);

console.log('@handled');
