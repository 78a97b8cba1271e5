<script setup>
import { computed, nextTick, onMounted, reactive, ref, watch, watchPostEffect } from 'vue';

const messages = reactive([{ id: 1, text: 'Hello' }]);
const list = ref(null);
const count = computed(() => messages.length);

watch(messages, async () => {
  console.log('@history-changed');
  await nextTick();
  list.value.scrollTop = list.value.scrollHeight;
  console.log('@scrolled');
});
watch(count, (now, before) => console.log('@badge', now - before));
watchPostEffect(() => console.log('@title', count.value));

function send(text) {
  messages.push({ id: messages.length + 1, text });
  queueMicrotask(() => console.log('@outbox'));
  console.log('@sent');
}

onMounted(() => console.log('@joined'));
console.log('@setup');
</script>

<template>
  <button @click="send('On my way')">Quick reply</button>
  <ol ref="list">
    <li v-for="message in messages" :key="message.id">{{ message.text }}</li>
  </ol>
</template>
