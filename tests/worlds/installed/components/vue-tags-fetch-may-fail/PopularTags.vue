<script setup>
import { onMounted, ref, watch } from 'vue';

const tags = ref([]);
const busy = ref(false);
watch(busy, (now) => console.log('@busy', now));

async function loadTags() {
  busy.value = true;
  try {
    const response = await fetch('/api/tags');
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    tags.value = (await response.json()).items;
    console.log('@tags');
  } catch (error) {
    console.error('@no-tags', error.message);
  } finally {
    busy.value = false;
    console.log('@settled');
  }
}

onMounted(loadTags);
console.log('@setup');
</script>

<template>
  <p v-if="busy">Loading tags…</p>
  <p v-else>{{ tags }}</p>
</template>
