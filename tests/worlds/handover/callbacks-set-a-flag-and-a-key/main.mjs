import { onReady, users } from './directory.mjs';

console.log('@connecting');

const state = { ready: false };
onReady(() => {
  state.ready = true;
});
if (state.ready) console.log('@ready-at-once');

const known = {};
users.forEach(({ id }) => {
  known[id] = true;
});
if (known.root) console.log('@has-root');

console.log('@indexed');
