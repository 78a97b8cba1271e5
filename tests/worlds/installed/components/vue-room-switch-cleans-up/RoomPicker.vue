<script setup lang="ts">
import { nextTick, onBeforeMount, onMounted, onUpdated, ref, watchEffect } from 'vue';

interface Props {
  home?: string;
}
const props = withDefaults(defineProps<Props>(), { home: 'kitchen' });
const room = ref('hall');

watchEffect((onCleanup) => {
  const name = room.value;
  console.log('@subscribed', name);
  onCleanup(() => console.log('@unsubscribed', name));
});

onBeforeMount(() => console.log('@before-mount'));
onUpdated(() => console.log('@updated'));
onMounted(async () => {
  room.value = await Promise.resolve('attic');
  console.log('@restored');
  await nextTick();
  console.log('@shown');
});
</script>

<template>
  <h2 :title="props.home">Sensors in the {{ room }}</h2>
</template>
