import { createStore } from './store.mjs';

export function createPanel() {
  const store = createStore({ selected: null, breadcrumbs: [] });
  store.subscribe(() => {
    const { selected } = store.get();
    store.set({ breadcrumbs: selected ? ['root', selected] : ['root'] });
  });
  return { select: (id) => store.set({ selected: id }), state: store.get };
}
