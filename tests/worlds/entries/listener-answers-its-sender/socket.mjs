const sent = [];

export default {
  on(name, listener) {
    setImmediate(() => {
      console.log('@@');
      listener('ping');
    });
  },
  send: (text) => sent.push(text),
};
