<script setup lang="ts">
import { nextTick, onBeforeUpdate, onMounted, onUpdated, ref, watch, type Directive } from 'vue';

const editing = ref(false);
const title = ref('Untitled');

const vSelect: Directive<HTMLInputElement> = {
  beforeMount: () => console.log('@field-created'),
  mounted(field) {
    field.select();
    console.log('@text-selected');
  },
};

watch(editing, () => console.log('@first-edit'), { once: true });
watch([editing, title], ([isEditing]) => console.log('@toolbar', isEditing), { immediate: true });

onBeforeUpdate(() => console.log('@before-update'));
onUpdated(() => console.log('@updated'));
onMounted(async () => {
  if (title.value === 'Untitled') editing.value = true;
  console.log('@mounted');
  await nextTick();
  console.log('@hint-placed');
});
</script>

<template>
  <input v-if="editing" v-select :value="title" />
  <h1 v-else>{{ title }}</h1>
</template>
