import { computed } from './signals.mjs';

const total = computed(() => {
  console.log('@computing');
  return 42;
});

export function show() {
  const { value } = total;
  console.log('@shown', value);
}
