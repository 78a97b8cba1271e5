<script setup>
import { onBeforeUnmount, onMounted } from 'vue';

const emit = defineEmits(['shown', 'leaving']);
onMounted(() => emit('shown'));
onBeforeUnmount(() => emit('leaving'));
</script>

<template>
  <p role="status">Loading…</p>
</template>
