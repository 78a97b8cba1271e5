<script setup>
import { nextTick, onBeforeMount, onMounted, onUpdated, watch } from 'vue';
import { useHealth } from './useHealth.js';

const { state, checked } = useHealth('/api/health');

watch(state, async (now) => {
  if (now === 'checking') {
    console.log('@pulse-started');
  } else if (now === 'up') {
    console.log('@all-clear');
  } else {
    console.warn('@incident-banner');
    await nextTick();
    console.log('@banner-scrolled-into-view');
  }
});

checked.then(() => console.log('@first-check-over'));
onBeforeMount(() => console.log('@before-mount', state.value));
onMounted(() => console.log('@badge-mounted', state.value));
onUpdated(() => console.log('@badge-repainted', state.value));
</script>

<template>
  <span :class="state">Service is {{ state }}</span>
</template>
