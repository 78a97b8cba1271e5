<script setup lang="ts">
import { nextTick, onMounted, ref, watch } from 'vue';

const props = withDefaults(defineProps<{ isNew?: boolean; name?: string }>(), { name: 'guest' });
const shown = ref(false);
watch(() => props.name, () => console.log('@renamed'));
console.log('@setup');
onMounted(async () => {
  console.log('@mounted');
  shown.value = true;
  await nextTick();
  if (props.isNew) console.log('@new');
  console.log('@done');
});
</script>

<template>
  <b v-if="shown && isNew">{{ (name as string).toUpperCase() }}</b>
  <i v-else>{{ name }}</i>
</template>
