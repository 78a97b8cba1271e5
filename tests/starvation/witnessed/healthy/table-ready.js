const { EventEmitter, once } = require('node:events');

class Floor extends EventEmitter {
  free = [];

  clear(table) {
    this.free.push(table);
    this.emit('cleared');
  }

  async vacancy(covers) {
    if (this.free.some((table) => table.seats >= covers)) return;
    await once(this, 'cleared');
  }

  async seat(covers) {
    for (;;) {
      const index = this.free.findIndex((table) => table.seats >= covers);
      if (index !== -1) return this.free.splice(index, 1)[0];
      await this.vacancy(covers);
    }
  }
}

module.exports = Floor;
