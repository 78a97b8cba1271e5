<script setup>
import { onMounted } from 'vue';
import { store } from './store.js';

if (store.items.length > 0) console.log('@restored');
console.log('@setup');
onMounted(() => console.log('@mounted'));
</script>

<template>
  <p>{{ store.items.length }}</p>
</template>
