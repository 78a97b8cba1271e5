import { each, send, socket } from './feed.mjs';

console.log('@start');

const sent = [];
each((item) => sent.push(item));
send(sent.length);
console.log('@only-passed-on');

const state = { count: 0, loud: false };
each(() => state.count++);
if (state.loud) console.log('@loud');
console.log('@other-field');

const kept = [];
each((item) => {
  const kept = [];
  kept.push(item);
});
if (kept.length) console.log('@kept');
console.log('@shadowed');

each(() => socket.emit('seen'));
console.log('@forwarded');
