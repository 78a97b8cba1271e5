import { onMounted, ref } from 'vue';

export function useHealth(url) {
  const state = ref('idle');
  const checked = new Promise((resolve) => {
    onMounted(async () => {
      state.value = 'checking';
      try {
        const response = await fetch(url);
        state.value = response.ok ? 'up' : 'down';
      } catch {
        state.value = 'down';
      }
      resolve();
    });
  });
  return { state, checked };
}
