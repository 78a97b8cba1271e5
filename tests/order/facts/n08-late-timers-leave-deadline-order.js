// runtimes: node-cjs node-esm
// Clearing the head of a list keeps the list's early expiry, so C overtakes B, which was due first.
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() < end; );
};

const head = setTimeout(() => console.log('A, cleared'), 10);
const only = setTimeout(() => console.log('D, cleared'), 20);
setTimeout(() => console.log('B'), 70);
block(120);
setTimeout(() => console.log('C'), 10);
clearTimeout(head);
// Clearing its last timer deletes a list, so E starts a new one and overtakes nothing.
clearTimeout(only);
setTimeout(() => console.log('E'), 20);
block(70);
