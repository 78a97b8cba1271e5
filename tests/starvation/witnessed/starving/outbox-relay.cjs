const { setTimeout: sleep } = require('node:timers/promises');

const stats = { relayed: 0, errors: 0 };
const outbox = [];
let channel = null;

async function connect() {
  await sleep(25);
  channel = { prefetch: 50, publish: () => sleep(1) };
}

async function relayBatch() {
  for (const message of outbox.splice(0, channel.prefetch)) {
    await channel.publish(message);
    stats.relayed++;
  }
  await sleep(200);
}

async function main() {
  connect();
  while (true) {
    await relayBatch().catch(() => {
      stats.errors++;
    });
  }
}

main();
