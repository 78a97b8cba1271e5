<script setup lang="ts">
import { computed, nextTick, onMounted, ref, watch } from 'vue';
import { search } from './api';

const props = defineProps<{ limit: number }>();
const emit = defineEmits<{ picked: [id: string] }>();

const query = ref('');
const results = ref<string[]>([]);
const shown = computed(() => results.value.slice(0, props.limit));

watch(query, async (text) => {
  console.log('searching', text);
  results.value = await search(text);
});

async function clear() {
  query.value = '';
  await nextTick();
  console.log('cleared');
}

onMounted(() => console.log('mounted'));
console.log('edit me');
</script>

<template>
  <input v-model="query" />
  <button @click="clear">Clear</button>
  <ul>
    <li v-for="id in shown" :key="id" @click="emit('picked', id)">{{ id }}</li>
  </ul>
</template>
