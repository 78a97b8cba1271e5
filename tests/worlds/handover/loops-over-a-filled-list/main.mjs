import { findAdded, findRemoved } from './changes.mjs';

console.log('@comparing');

const added = [];
findAdded(added);
for (const file of added) console.log('@added', file);

const removed = [];
findRemoved(removed);
removed.forEach((file) => console.log('@removed', file));

console.log('@compared');
