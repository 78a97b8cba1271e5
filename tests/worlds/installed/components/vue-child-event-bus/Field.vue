<script setup>
import { onMounted } from 'vue';
import { bus } from './bus.js';
onMounted(() => bus.emit('ready'));
</script>

<template>
  <input>
</template>
