<script setup>
import { ref, watch, nextTick } from 'vue';
const count = ref(0);
const stop = watch(count, () => {
  console.log('@first-edit');
  stop();
});
async function add() {
  count.value++;
  console.log('@click');
  await nextTick();
  console.log('@tick');
}
</script>

<template>
  <button @click="add">{{ count }}</button>
</template>
