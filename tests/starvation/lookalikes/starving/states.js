const later = (fn) => Promise.resolve().then(fn);
const machine = {
  idle: () => { later(machine.busy); },
  busy: () => { later(machine.idle); },
};
