const id = Math.random();
const debug = false;

if (debug) console.log('@debug', id);
console.log('@request', id, Date.now());
setTimeout(() => console.log('@retry'), Math.random() * 100);
