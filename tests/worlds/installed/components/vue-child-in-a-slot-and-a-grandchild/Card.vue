<script setup lang="ts">
import { onMounted, ref, watch } from 'vue';
import Row from './Row.vue';

const props = withDefaults(defineProps<{ title: string; delay?: number }>(), { delay: 120 });
const emit = defineEmits<{ (event: 'row-shown'): void; (event: 'renamed'): void; (event: 'opened'): void }>();
const isOpen = ref(false);
watch(() => props.title, () => emit('renamed'));
onMounted(() => setTimeout(() => ((isOpen.value = true), emit('opened')), props.delay));
defineExpose({ isOpen });
</script>

<template>
  <article>
    <slot name="head" />
    <Row name="own" @shown="emit('row-shown')" />
    <slot v-if="isOpen" />
  </article>
</template>
