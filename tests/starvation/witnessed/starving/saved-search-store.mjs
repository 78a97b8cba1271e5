export function createSearchStore(initial) {
  let state = initial;
  let queued = false;
  const listeners = [];

  function set(patch) {
    if (Object.keys(patch).every((key) => state[key] === patch[key])) return;
    state = { ...state, ...patch };
    if (queued) return;
    queued = true;
    Promise.resolve().then(notify);
  }

  function notify() {
    queued = false;
    for (const listener of listeners) listener(state);
  }

  listeners.push(({ listings, maxPrice }) => {
    set({ matches: listings.filter((listing) => listing.price <= maxPrice) });
  });

  return { set, get: () => state, subscribe: (listener) => listeners.push(listener) };
}
