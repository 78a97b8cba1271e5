// runtimes: node-cjs
const { EventEmitter } = require('events');
const util = require('util');

function Job() {
  EventEmitter.call(this);
  this.emit('start');
  process.nextTick(() => this.emit('start'));
}
util.inherits(Job, EventEmitter);
new Job().on('start', () => console.log('started'));

function Lazy() {}
Lazy.prototype = new EventEmitter();
new Lazy().on('shared', () => console.log('shared table'));
new Lazy().emit('shared');

const mixed = Object.assign({}, EventEmitter.prototype);
mixed.once('ping', () => console.log('mixed in'));
mixed.emit('ping');
