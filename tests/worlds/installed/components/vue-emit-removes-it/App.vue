<script setup>
import { ref } from 'vue';
import Chip from './Chip.vue';

const isShown = ref(true);
const close = () => (isShown.value = !import.meta.env.VITE_DROP);
</script>

<template><Chip v-if="isShown" @close="close" /></template>
