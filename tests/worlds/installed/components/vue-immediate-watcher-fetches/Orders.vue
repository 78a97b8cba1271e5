<script setup lang="ts">
import { onMounted, onUpdated, ref, watch } from 'vue';

const props = defineProps<{ customerId?: string }>();
const state = ref<'empty' | 'loading' | 'ready' | 'failed'>('empty');

async function load(id?: string) {
  if (!id) return;
  state.value = 'loading';
  console.log('@loading', id);
  try {
    const response = await fetch(`/api/orders?customer=${id}`);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    state.value = 'ready';
    console.log('@loaded');
  } catch (error) {
    state.value = 'failed';
    console.error('@load-failed', error);
  }
}

console.log('@setup');
watch(() => props.customerId, load, { immediate: true });
watch(state, (now) => console.log('@state', now));
onMounted(() => console.log('@mounted'));
onUpdated(() => console.log('@updated'));
</script>

<template>
  <section :class="state">Orders: {{ state }}</section>
</template>
