function UnlockPlanner(onUnlock) {
  this.waiting = [];
  this.unlocked = Object.create(null);
  this.onUnlock = onUnlock || function () {};
}

UnlockPlanner.prototype.enqueue = function (unit) {
  if (this.waiting.push(unit) === 1) process.nextTick(this.process.bind(this));
};

UnlockPlanner.prototype.process = function () {
  var self = this;
  var units = self.waiting;
  self.waiting = [];

  units.forEach(function (unit) {
    var ready = unit.requires.every(function (id) { return self.unlocked[id]; });
    if (!ready) return self.enqueue(unit);
    self.unlocked[unit.id] = true;
    self.onUnlock(unit);
  });
};

module.exports = UnlockPlanner;
