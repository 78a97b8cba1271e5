const BASE_MS = 20;
const SPREAD_MS = 400;

function withJitter(base) {
  return base + Math.floor(Math.random() * SPREAD_MS);
}

console.warn('@disconnected');
setTimeout(() => console.log('@reconnecting'), withJitter(BASE_MS));
setTimeout(() => console.log('@offline-banner'), 120);
queueMicrotask(() => console.log('@writes-paused'));
