<script setup>
import { onMounted } from 'vue';

onMounted(() => console.log('@early-hook'));
console.log('@before');
await new Promise((resolve) => setTimeout(resolve, 10));
onMounted(() => console.log('@late-hook'));
console.log('@after');
</script>

<template><p>Report</p></template>
