<script setup>
import { onMounted, ref } from 'vue';

const ticks = ref(0);
console.log('@setup');
async function wind() {
  console.log('@winding');
  await null;
  console.log('@wound');
}
onMounted(() => ticks.value++);
</script>

<template>
  <button @click="wind">{{ ticks }}</button>
</template>
