import { setTimeout as delay } from 'node:timers/promises';

const memoryStore = {
  async save(id) {
    console.log('@kept-in-memory', id);
  },
};

const stores = {
  disk: {
    async save(id) {
      await delay(150);
      console.log('@written-to-disk', id);
    },
  },
};

const store = stores[process.argv[2]] ?? memoryStore;

console.log('@signing-in');
delay(30).then(() => console.log('@heartbeat'));
await store.save('s-19');
console.log('@cookie-set');
