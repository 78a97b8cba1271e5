<script setup lang="ts">
import { computed, onBeforeMount, onMounted, onUpdated, ref, watch, watchEffect } from 'vue';

interface Town { name: string }
const FIRST_LETTER = 'B';

const towns: Town[] = [{ name: 'Bath' }, { name: 'Bury' }, { name: 'Ely' }];
const query = ref('');
const matches = computed(() => towns.filter((town) => town.name.startsWith(query.value)));

watchEffect(() => console.log('@matches', matches.value.length));
watch(query, () => console.log('@scrolled-to-top'), { flush: 'post' });
watch(query, (text) => console.log('@typed', text), { flush: 'sync' });

onBeforeMount(() => console.log('@before-mount'));
onUpdated(() => console.log('@updated'));
onMounted(() => {
  query.value = FIRST_LETTER;
  console.log('@mounted');
});
</script>

<template>
  <ul>
    <li v-for="town in matches" :key="town.name">{{ town.name }}</li>
  </ul>
</template>
