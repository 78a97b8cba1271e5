<script setup>
import { ref } from 'vue';
import Loader from './Loader.vue';

const page = ref(1);
const next = () => (page.value += Number(import.meta.env.VITE_STEP));
</script>

<template><Loader :page="page" :next="next" /></template>
