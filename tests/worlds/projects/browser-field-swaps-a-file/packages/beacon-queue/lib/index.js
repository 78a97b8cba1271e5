const schedule = require('./schedule');

const pending = [];
exports.track = function track(event, onFlush) {
  if (pending.push(event) === 1) schedule(() => onFlush(pending.splice(0)));
};
