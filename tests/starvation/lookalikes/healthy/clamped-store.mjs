function createStore(state) {
  const subs = new Set();
  return {
    set(patch) { state = { ...state, ...patch }; queueMicrotask(() => subs.forEach((s) => s(state))); },
    subscribe(s) { subs.add(s); },
  };
}
export function f(max) {
  const store = createStore({ n: 0 });
  store.subscribe((s) => { if (s.n > max) store.set({ n: max }); });
  return store;
}
