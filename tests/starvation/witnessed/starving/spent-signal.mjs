export function createChannel() {
  const items = [];
  const signal = Promise.withResolvers();

  async function take() {
    while (items.length === 0) await signal.promise;
    return items.shift();
  }

  function put(item) {
    items.push(item);
    signal.resolve();
  }

  return { take, put };
}
