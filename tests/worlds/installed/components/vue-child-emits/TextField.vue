<script setup>
import { onMounted } from 'vue';

defineProps({ text: String });
const emit = defineEmits(['ready']);
onMounted(() => emit('ready'));
</script>

<template>
  <textarea :value="text"></textarea>
</template>
