const broker = require('acme-broker');

async function publish(message) {
  const channel = await broker.connect();
  console.log('@connected');
  try {
    await channel.send(message);
    console.log('@sent');
  } finally {
    await channel.close();
    console.log('@disconnected');
  }
}

publish('order.created').then(
  () => console.log('@published'),
  (error) => console.error('@kept-in-outbox', error.message),
);
console.log('@order-placed');
