const { bindRemote } = require('./remote-config.cjs');

class Limits {
  #perMinute = 60;

  get perMinute() {
    return this.#perMinute;
  }

  set perMinute(value) {
    this.#perMinute = value;
    console.log('@limit-changed', value);
  }
}

const limits = new Limits();
console.log('@defaults', limits.perMinute);
bindRemote('rate-limits', limits);
console.log('@bound');
setTimeout(() => console.log('@accepting', limits.perMinute), 100);
