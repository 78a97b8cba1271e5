import { poll, track } from './tracker.mjs';

const draft = {};
track(draft);
draft.edits = 0;

console.log('@polling');
poll();
if (draft.edits) console.log('@edited');
console.log('@polled');
