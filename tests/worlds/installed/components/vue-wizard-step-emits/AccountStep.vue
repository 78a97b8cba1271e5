<script setup>
import { onBeforeUnmount, onMounted } from 'vue';

const props = defineProps({ email: String });
const emit = defineEmits(['complete', 'leave']);

onMounted(() => {
  if (props.email) emit('complete');
});
onBeforeUnmount(() => emit('leave'));
</script>

<template>
  <p>Signed in as {{ email }}</p>
</template>
