<script setup>
import { nextTick, onMounted, ref, useTemplateRef, watch, watchEffect } from 'vue';

const props = defineProps({ label: { type: String, default: 'Sign here' } });
const ready = ref(false);
const pad = useTemplateRef('pad');

watchEffect(() => console.log('@ready-is', ready.value));
watch(pad, (element) => console.log('@pad-attached', element.tagName), { flush: 'post' });

const loadPen = async () => ({ width: 2 });

onMounted(async () => {
  console.log('@mounted');
  const pen = await loadPen();
  ready.value = true;
  console.log('@pen', pen.width);
  await nextTick();
  console.log('@can-sign');
});
</script>

<template>
  <div v-if="ready" ref="pad">{{ props.label }}</div>
  <p v-else>Loading</p>
</template>
