<script setup>
import { watch } from 'vue';

const props = defineProps(['page', 'next']);
watch(() => props.page, () => console.log('@page'));
function more() {
  props.next();
  setTimeout(() => console.log('@later'), 50);
}
</script>

<template><button @click="more">{{ page }}</button></template>
