<script setup>
import { nextTick, onBeforeMount, ref, watch } from 'vue';

const claps = ref(12);

watch(claps, (now) => console.log('@counter-animated', now), { flush: 'post' });
onBeforeMount(() => console.log('@before-mount'));

async function clap() {
  claps.value += 1;
  console.log('@optimistic');
  await nextTick();
  console.log('@posting');
  try {
    const response = await fetch('/api/claps', { method: 'POST' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    console.log('@confirmed');
  } catch (error) {
    claps.value -= 1;
    console.warn('@rolled-back', error.message);
    await nextTick();
  }
  console.log('@finished');
}
</script>

<template>
  <button type="button" @click.prevent="clap">Applaud ({{ claps }})</button>
</template>
