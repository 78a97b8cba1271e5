<script setup>
import { onMounted, onUpdated, ref } from 'vue';
import Card from './Card.vue';
import Row from './Row.vue';

const card = ref(null);
const title = ref('Draft');
const head = () => console.log('@head');
const body = () => console.log('@body');
const own = () => console.log('@own');
const opened = () => console.log('@opened');
const renamed = () => console.log('@renamed');
onUpdated(() => console.log('@updated'));
onMounted(() => {
  if (!card.value.isOpen) console.log('@closed');
  title.value = 'Final';
  setTimeout(() => console.log('@timer'), 40);
});
</script>

<template>
  <Card ref="card" :title="title" @row-shown="own" @opened="opened" @renamed="renamed">
    <template #head><Row name="head" @shown="head" /></template>
    <Row name="body" @shown="body" />
  </Card>
</template>
