const { EventEmitter } = require('node:events');

const accounts = new EventEmitter();

function sendFarewell(id) {
  setTimeout(() => console.log('@farewell-sent', id), 50);
}

accounts.on('closed', (id) => console.log('@sessions-revoked', id));
accounts.on('closed', sendFarewell);

exports.closeAccount = async function closeAccount(id) {
  if (!id) return;
  console.log('@closing', id);
  accounts.emit('closed', id);
  await Promise.resolve();
  console.log('@closed', id);
};

exports.health = function health() {
  console.log('@healthy');
};
