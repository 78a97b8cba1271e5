function Tailer() { this.polls = 0; }
Tailer.prototype.poll = function () {
  var self = this;
  self.polls++;
  process.nextTick(function () { self.poll(); });
};
module.exports = Tailer;
