<script setup>
import { onMounted } from 'vue';
import Field from './Field.vue';
const onFocus = () => console.log('@focus');
console.log('@setup');
onMounted(() => console.log('@mounted'));
</script>

<template>
  <form @focusin="onFocus"><Field /></form>
</template>
