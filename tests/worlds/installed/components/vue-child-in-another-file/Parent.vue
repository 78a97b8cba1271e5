<script setup>
import { nextTick, onMounted, ref, watch } from 'vue';
import Child from './Child.vue';

const size = ref(0);
watch(size, () => console.log('@resized'));
function onMeasured(value) {
  size.value = value;
}
onMounted(async () => {
  console.log('@mounted');
  await nextTick();
  console.log('@tick');
});
console.log('@setup');
</script>

<template>
  <Child @measured="onMeasured" />
</template>
