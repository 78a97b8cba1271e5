<script setup>
import { onUnmounted } from 'vue';

const emit = defineEmits(['close']);
onUnmounted(() => console.log('@gone'));
function close() {
  emit('close');
  setTimeout(() => console.log('@later'), 50);
}
</script>

<template>
  <button @click="close">Close</button>
</template>
