export function createStore(initial, derive) {
  let state = initial;
  let pending = null;

  function set(patch) {
    const changed = Object.keys(patch).some((key) => state[key] !== patch[key]);
    if (!changed) return;
    state = { ...state, ...patch };
    pending ??= Promise.resolve().then(commit);
  }

  function commit() {
    pending = null;
    set(derive(state));
  }

  return { set, get: () => state };
}
