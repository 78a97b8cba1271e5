<script setup>
import { onMounted, ref, watch } from 'vue';
import TextField from './TextField.vue';
import { useDraft } from './useDraft.js';

const field = ref(null);
const { draft, restore } = useDraft();

watch(draft, (text) => console.log('@draft', text), { immediate: true });
watch(field, () => console.log('@field-bound'));

onMounted(async () => {
  console.log('@mounted');
  await restore();
  console.log('@restored');
});

function onReady() {
  console.log('@field-ready');
}
</script>

<template>
  <TextField ref="field" :text="draft" @ready="onReady" />
</template>
