<script setup>
import { onMounted, ref } from 'vue';

const props = defineProps({ auto: Boolean, quiet: Boolean });
const model = defineModel();
const button = ref(null);
onMounted(() => {
  if (props.auto === true && props.quiet === false) button.value.click();
});
</script>

<template><button ref="button" @click="model = !model">Toggle</button></template>
