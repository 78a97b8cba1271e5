<script setup>
import { nextTick, ref, watch } from 'vue';

const count = ref(0);
watch(count, () => console.log('@changed'));
async function down() {
  count.value--;
  console.log('@asked');
  await nextTick();
  console.log('@shown');
}
</script>

<template>
  <button class="down" @click="down">-</button>
  <button @click="count++">+</button>
  <button @click="count = 0">Reset {{ count }}</button>
</template>
