<script setup>
import { ref } from 'vue';

const name = ref('');
function format(text) {
  console.log('@format');
  return text;
}
function rename() {
  name.value = 'Ann';
  setTimeout(() => console.log('@later'), 50);
}
</script>

<template>
  <button @click="rename">Name: {{ format(name) }}</button>
</template>
