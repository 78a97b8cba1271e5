<script setup>
import { onMounted, reactive } from 'vue';
import Field from './Field.vue';

const draft = reactive({ title: '' });
console.log('@setup');
onMounted(() => {
  if (draft.title) console.log('@titled');
  console.log('@mounted');
});
</script>

<template>
  <Field :draft="draft" />
</template>
