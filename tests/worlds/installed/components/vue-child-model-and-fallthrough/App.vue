<script setup>
import { onMounted, ref, watch } from 'vue';
import Toggle from './Toggle.vue';

const isOn = ref(false);
const clicked = () => console.log('@clicked');
watch(isOn, () => console.log('@changed'), { flush: 'sync' });
onMounted(() => console.log('@mounted'));
</script>

<template><Toggle v-model="isOn" auto @click="clicked" /></template>
