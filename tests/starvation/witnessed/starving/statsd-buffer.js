var util = require('util');
var EventEmitter = require('events');

function MetricBuffer(socket, mtu) {
  EventEmitter.call(this);
  this.socket = socket;
  this.mtu = mtu || 1432;
  this.lines = [];
}
util.inherits(MetricBuffer, EventEmitter);

MetricBuffer.prototype.push = function (line) {
  if (this.lines.push(line) === 1) process.nextTick(flush, this);
};

function flush(self) {
  var datagram = '';
  while (self.lines.length && datagram.length + self.lines[0].length < self.mtu) {
    datagram += self.lines.shift() + '\n';
  }
  if (datagram) self.socket.write(datagram);
  if (self.lines.length) return process.nextTick(flush, self);
  self.emit('drain');
}

module.exports = MetricBuffer;
