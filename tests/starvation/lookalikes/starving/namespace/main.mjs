import * as store from './store.mjs';
export async function watch(ui) {
  for (;;) ui.theme = await store.read('theme');
}
