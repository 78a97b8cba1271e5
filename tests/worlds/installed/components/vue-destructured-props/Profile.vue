<script setup lang="ts">
import { computed, onMounted, watch, watchEffect } from 'vue';

const { id = 0 } = defineProps<{ id?: number }>();
const isKnown = computed(() => id > 0);
watchEffect(() => console.log('@effect', id));
watch(isKnown, (known) => known && console.log('@known'), { immediate: true });
onMounted(() => console.log('@mounted'));
</script>

<template><p v-if="isKnown">{{ id }}</p></template>
