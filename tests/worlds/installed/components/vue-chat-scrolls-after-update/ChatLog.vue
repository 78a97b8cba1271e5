<script setup lang="ts">
import { nextTick, onBeforeMount, onBeforeUpdate, onMounted, onUpdated, reactive, useTemplateRef, watchEffect } from 'vue';

interface Message {
  id: number;
  text: string;
}

const messages = reactive<Message[]>([]);
const list = useTemplateRef<HTMLUListElement>('list');

watchEffect(() => console.log('@count', messages.length));
onBeforeMount(() => console.log('@before-mount'));
onBeforeUpdate(() => console.log('@before-update'));
onUpdated(() => console.log('@updated'));

onMounted(() => {
  nextTick(() => console.log('@too-early', list.value?.children.length));
  messages.push({ id: 1, text: 'How can we help?' });
  nextTick(() => console.log('@scrolled', list.value?.children.length));
  console.log('@greeted');
});
</script>

<template>
  <ul ref="list">
    <li v-for="message in messages" :key="message.id">{{ message.text }}</li>
  </ul>
</template>
