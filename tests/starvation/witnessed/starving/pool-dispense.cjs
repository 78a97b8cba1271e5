module.exports = function createPool(size) {
  var idle = Array.from({ length: size }, function (_, id) { return { id: id }; });
  var waiters = [];

  function dispense() {
    var waiter = waiters.shift();
    if (!waiter) return;
    if (idle.length) waiter(idle.pop());
    else waiters.unshift(waiter);
    process.nextTick(dispense);
  }

  return {
    acquire: function (callback) {
      waiters.push(callback);
      process.nextTick(dispense);
    },
    release: function (connection) {
      idle.push(connection);
    },
  };
};
