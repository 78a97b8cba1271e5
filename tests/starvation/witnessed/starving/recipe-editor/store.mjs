export function createStore(initial) {
  const listeners = new Set();
  let state = initial;
  let changed = null;

  function notify() {
    const keys = changed;
    changed = null;
    listeners.forEach((listener) => listener(state, keys));
  }

  return {
    get: () => state,
    patch(fields) {
      state = { ...state, ...fields };
      if (!changed) {
        changed = new Set();
        Promise.resolve().then(notify);
      }
      for (const key of Object.keys(fields)) changed.add(key);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
