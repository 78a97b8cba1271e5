<script setup lang="ts">
import { computed, onBeforeMount, onMounted, onUpdated, reactive } from 'vue';

interface Line {
  name: string;
  cents: number;
}

const lines = reactive<Line[]>([{ name: 'Labour', cents: 4500 }]);
const total = computed(() => {
  console.log('@summed', lines.length);
  return lines.reduce((sum, line) => sum + line.cents, 0);
});

onBeforeMount(() => console.log('@before-mount'));
onMounted(() => {
  lines.push({ name: 'Parts', cents: 1250 });
  lines.push({ name: 'Travel', cents: 800 });
  console.log('@lines-added');
});
onUpdated(() => console.log('@updated'));
console.log('@setup');
</script>

<template>
  <p>Total: {{ (total / 100).toFixed(2) }}</p>
</template>
