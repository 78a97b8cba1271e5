import { ref, watch } from './signals.mjs';

const count = ref(0);
watch(count, () => console.log('@changed'));

export function copyTo(other) {
  console.log('@copying');
  other.value = count.value;
  console.log('@copied');
}
