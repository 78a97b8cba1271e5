<script setup>
import { onMounted } from 'vue';
import Page from './Page.vue';
window.addEventListener('toast', () => console.log('@toast'));
console.log('@setup');
onMounted(() => console.log('@mounted'));
</script>

<template>
  <Page />
</template>
