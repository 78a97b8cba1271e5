<script setup>
import { onMounted } from 'vue';

const props = defineProps({ code: String });
const emit = defineEmits(['applied']);

onMounted(() => {
  if (props.code) emit('applied', 5);
});
</script>

<template>
  <code>{{ code }}</code>
</template>
