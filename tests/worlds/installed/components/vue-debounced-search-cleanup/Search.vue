<script setup>
import { nextTick, onMounted, ref, watch } from 'vue';

const props = defineProps({ autofocus: Boolean });
const CITIES = ['Lisbon', 'Lille', 'Oslo'];
const query = ref('');
const matches = ref([]);

watch(query, (text, _previous, onCleanup) => {
  const timer = setTimeout(async () => {
    matches.value = CITIES.filter((city) => city.startsWith(text));
    console.log('@filtered', text);
    await nextTick();
    console.log('@first-match-highlighted');
  }, 150);
  onCleanup(() => {
    clearTimeout(timer);
    console.log('@search-cancelled');
  });
  console.log('@debouncing', text);
}, { immediate: true });
watch(matches, (found) => console.log('@count-announced', found.length));

onMounted(() => {
  query.value = 'Li';
  console.log('@last-query-restored');
  if (props.autofocus) nextTick(() => console.log('@focused'));
});
</script>

<template>
  <p>Results for {{ query }}</p>
  <ul><li v-for="city in matches" :key="city">{{ city }}</li></ul>
</template>
