<script setup>
import { onMounted } from 'vue';
import Book from './Book.vue';

function onReady() {
  console.log('@ready');
}
onMounted(() => console.log('@mounted'));
console.log('@setup');
</script>

<template>
  <Book @ready="onReady" />
</template>
