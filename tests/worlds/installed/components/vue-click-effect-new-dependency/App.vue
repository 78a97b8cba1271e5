<script setup>
import { ref, watchEffect, nextTick } from 'vue';
const count = ref(0);
const open = ref(false);
watchEffect(() => {
  if (open.value) console.log('@details', count.value);
});
async function add() {
  count.value++;
  console.log('@click');
  await nextTick();
  console.log('@tick');
}
</script>

<template>
  <button @click="add">{{ count }}</button><a @click="open = true">more</a>
</template>
