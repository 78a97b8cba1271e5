<script setup>
import { nextTick, onBeforeUpdate, onErrorCaptured, onMounted, onUpdated, provide, ref } from 'vue';
import Sparkline from './Sparkline.vue';

const broken = ref(false);

provide('panel', {
  register: (name) => console.log('@widget-registered', name),
  unregister: (name) => console.log('@widget-removed', name),
});

onErrorCaptured((error) => {
  broken.value = true;
  nextTick(() => console.log('@fallback-shown'));
  console.warn('@captured', error.message);
  return false;
});
onMounted(() => console.log('@panel-mounted'));
onBeforeUpdate(() => console.log('@before-update'));
onUpdated(() => console.log('@updated'));
console.log('@panel-setup');
</script>

<template>
  <p v-if="broken">This chart is unavailable.</p>
  <Sparkline v-else :points="[]" />
</template>
