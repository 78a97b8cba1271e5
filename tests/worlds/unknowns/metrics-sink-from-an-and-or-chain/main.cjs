const statsd = {
  send(name) {
    setTimeout(() => console.log('@sent-to-statsd', name), 50);
  },
};
const summary = {
  send(name) {
    process.nextTick(() => console.log('@added-to-summary', name));
  },
};

const sink = (process.env.STATSD_HOST && statsd) || (process.env.CI && summary) || null;

console.log('@booting');
sink?.send('app.boot');
Promise.resolve().then(() => console.log('@routes-loaded'));
console.log('@booted');
setTimeout(() => console.log('@idle'), 120);
