<script setup>
const emit = defineEmits(['ready']);
if (import.meta.env.VITE_READY) emit('ready');
if (import.meta.env.VITE_LATE) setTimeout(() => (console.log('@@'), emit('ready')), 100);
</script>

<template><p>A book</p></template>
