const { EventEmitter } = require('node:events');

function openSpan(name) {
  const span = new EventEmitter();
  span.once('end', () => console.log('@span-closed', name));
  console.log('@span-opened', name);
  return span;
}

async function store(message) {
  await new Promise((resolve) => setImmediate(resolve));
  console.log('@stored', message.id);
}

async function consume(message) {
  const span = openSpan('consume');
  if (!message.body) {
    console.warn('@empty-message');
    return;
  }
  const stored = store(message);
  Promise.resolve().then(() => console.log('@lease-extended'));
  console.log('@decoded');
  await stored;
  span.emit('end');
}

module.exports = { consume };
console.log('@consumer-loaded');
