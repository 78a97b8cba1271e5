<script setup>
import { onMounted, onUnmounted } from 'vue';

const props = defineProps({ name: String });
const emit = defineEmits(['shown', 'gone']);
onMounted(() => emit('shown', props.name));
onUnmounted(() => emit('gone', props.name));
</script>

<template><li>{{ name }}</li></template>
