import { stripUnknown } from './schema.mjs';

const form = { email: 'ana@example.test', referrer: 'spring-sale' };
const { referrer } = form;

console.log('@received');
stripUnknown(form);
if (referrer) console.log('@campaign-counted');
if (!('referrer' in form)) console.warn('@referrer-dropped');
await Promise.resolve();
console.log('@account-created');
