<script setup>
import { ref, watch } from 'vue';

const emit = defineEmits(['step']);
const count = ref(0);
watch(count, () => console.log('@changed'));
function step() {
  emit('step');
  queueMicrotask(() => console.log('@job'));
  count.value++;
  console.log('@stepped');
}
</script>

<template><button @click="step">{{ count }}</button></template>
