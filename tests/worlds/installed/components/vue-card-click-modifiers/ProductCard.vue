<script setup>
import { nextTick, ref, watch } from 'vue';

const emit = defineEmits(['added']);
const quantity = ref(0);

watch(quantity, (count) => console.log('@badge', count), { flush: 'post' });

function markSeen() {
  Promise.resolve().then(() => console.log('@seen-saved'));
  console.log('@seen');
}

async function add() {
  quantity.value += 1;
  emit('added', quantity.value);
  console.log('@added');
  await nextTick();
  console.log('@announced');
}

console.log('@setup');
</script>

<template>
  <article @click.capture="markSeen">
    <h2>Enamel mug</h2>
    <button type="button" @click.stop.prevent="add">Add ({{ quantity }})</button>
  </article>
</template>
