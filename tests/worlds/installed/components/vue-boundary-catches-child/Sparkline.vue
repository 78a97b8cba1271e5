<script setup>
import { inject, onMounted, onUnmounted } from 'vue';

const props = defineProps({ points: Array });
const panel = inject('panel');

panel.register('sparkline');
onMounted(() => {
  if (props.points.length < 2) throw new Error('a line needs two points');
});
onUnmounted(() => panel.unregister('sparkline'));
</script>

<template>
  <figure>{{ points.join(' ') }}</figure>
</template>
