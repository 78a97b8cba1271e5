const listeners = {};

export default {
  on: (name, listener) => (listeners[name] = listener),
  emit: (name) => process.env.MUTED || listeners[name](),
  save() {
    this.emit('saved');
  },
};
