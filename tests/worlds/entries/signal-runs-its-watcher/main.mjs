import { ref, watch } from './signals.mjs';

const count = ref(0);
watch(count, () => console.log('@changed'));

export function increment() {
  count.value++;
  console.log('@incremented');
}
