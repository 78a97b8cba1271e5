<script setup>
import { nextTick, onMounted, ref } from 'vue';
import Row from './Row.vue';

const isWide = ref(false);
const rows = ref(['a', 'b', 'c']);
const left = () => console.log('@left');
const right = () => console.log('@right');
const narrowGone = () => console.log('@narrow-gone');
function rowGone(name) {
  if (name === 'a') console.log('@first-gone');
  else console.log('@other-gone');
}
onMounted(async () => {
  isWide.value = true;
  await nextTick();
  console.log('@wide');
  rows.value.shift();
  await nextTick();
  console.log('@shifted');
});
</script>

<template>
  <div>
    <Row v-if="isWide" name="left" @shown="left" />
    <Row v-else name="narrow" @gone="narrowGone" />
    <section v-if="isWide"><Row name="right" @shown="right" /></section>
  </div>
  <ul><Row v-for="row in rows" :key="row" :name="row" @gone="rowGone" /></ul>
</template>
