<script setup>
import { ref, watch } from 'vue';

const n = ref(0);
watch(n, (v, o, onCleanup) => {
  onCleanup(() => console.log('@cleanup'));
  console.log('@watch');
});
</script>

<template><button @click="n++">{{ n }}</button></template>
