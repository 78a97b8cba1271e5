<script setup>
import { nextTick, ref, watch } from 'vue';

const steps = ['Account', 'Address', 'Review'];
const step = ref(0);

watch(step, (now) => console.log('@progress', steps[now]));
watch(
  () => step.value === steps.length - 1,
  () => console.log('@summary-built'),
);

function next() {
  if (step.value === steps.length - 1) return;
  step.value += 1;
  nextTick(() => console.log('@heading-focused'));
  console.log('@next');
}

console.log('@wizard-ready');
</script>

<template>
  <section>
    <button @click="next">Next</button>
    <h2>{{ steps[step] }}</h2>
  </section>
</template>
