import { reactive } from 'vue';

export const store = reactive({
  count: 0,
  load() {
    if (import.meta.env.VITE_FULL) this.count = 3;
  },
});
if (import.meta.env.VITE_LATE) setTimeout(() => (console.log('@@'), store.count++), 100);
