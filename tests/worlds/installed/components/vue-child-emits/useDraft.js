import { ref } from 'vue';

const saved = new Map([['post', 'Dear all,']]);

export function useDraft() {
  const draft = ref('');
  async function restore() {
    draft.value = await Promise.resolve(saved.get('post'));
  }
  return { draft, restore };
}
