const { EventEmitter } = require('node:events');

const appBus = new EventEmitter();
appBus.on('order', (id) => console.log('@audited', id));

function createOrders({ bus } = {}) {
  const events = bus || new EventEmitter();
  events.once('order', (id) => process.nextTick(() => console.log('@stock-reserved', id)));
  return { place: (id) => events.emit('order', id) };
}

const orders = createOrders({ bus: process.env.SHARED_BUS && appBus });
console.log('@accepting');
orders.place(41);
console.log('@placed');
