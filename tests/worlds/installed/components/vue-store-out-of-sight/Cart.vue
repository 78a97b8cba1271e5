<script setup>
import { onMounted, watch } from 'vue';
import { store } from './store.js';

watch(() => store.count, () => console.log('@watched'));
onMounted(() => {
  store.load();
  Promise.resolve().then(() => console.log('@job'));
});
console.log('@setup');
</script>

<template><p>{{ store.count }}</p></template>
