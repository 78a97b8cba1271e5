<script setup>
const emit = defineEmits(['measured']);
if (import.meta.env.VITE_EARLY) emit('measured', 1);
</script>

<template>
  <button @click="emit('measured', 2)">Measure</button>
</template>
