import { render } from './template.mjs';

const scope = new Proxy({}, { get: () => console.log('@looked-up') });

console.log('@rendering');
render(scope);
console.log('@rendered');
