<script setup>
import { computed, nextTick, onBeforeMount, onBeforeUpdate, onMounted, onUpdated, ref, useTemplateRef, watch, watchEffect } from 'vue';

const level = ref(1);
const dial = useTemplateRef('dial');
const label = computed(() => {
  console.log('@computed');
  return `${level.value} bar`;
});
watchEffect(() => console.log('@effect', level.value));
watch(level, () => console.log('@post'), { flush: 'post' });
watch(level, () => console.log('@sync'), { flush: 'sync' });
onBeforeMount(() => console.log('@before-mount'));
onBeforeUpdate(() => console.log('@before-update'));
onUpdated(() => console.log('@updated'));
onMounted(() => {
  if (dial.value) console.log('@has-dial');
  level.value = 2;
  nextTick(() => console.log('@tick'));
  Promise.resolve().then(() => console.log('@job'));
  setTimeout(() => console.log('@timer'));
});
</script>

<template>
  <p ref="dial" :title="label">{{ label }}</p>
</template>
