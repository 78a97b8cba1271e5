<script setup>
import { onMounted } from 'vue';
onMounted(() => window.dispatchEvent(new CustomEvent('toast')));
</script>

<template>
  <p>home</p>
</template>
