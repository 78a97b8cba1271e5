<script setup>
import { onUpdated, ref, watch } from 'vue';

const cups = ref(0);
watch(cups, () => console.log('@watched'));
onUpdated(() => console.log('@updated'));
</script>

<template>
  <form @submit.prevent>
    <button @click="cups++">{{ cups }} cups</button>
  </form>
</template>
