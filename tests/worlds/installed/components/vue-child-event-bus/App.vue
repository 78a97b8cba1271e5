<script setup>
import { onMounted } from 'vue';
import Field from './Field.vue';
import { bus } from './bus.js';
bus.on('ready', () => console.log('@ready'));
console.log('@setup');
onMounted(() => console.log('@mounted'));
</script>

<template>
  <Field />
</template>
