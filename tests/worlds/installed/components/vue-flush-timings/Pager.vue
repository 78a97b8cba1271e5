<template>
  <nav>Page {{ state.page }}, from row {{ offset }}</nav>
</template>

<script setup lang="ts">
import { computed, nextTick, onBeforeMount, onBeforeUpdate, onMounted, onUpdated, reactive, watch, watchEffect } from 'vue';

interface Paging {
  page: number;
  size: number;
}

const state = reactive<Paging>({ page: 1, size: 20 });
const offset = computed<number>(() => (state.page - 1) * state.size);

watch(offset, () => console.log('@scrolled'), { flush: 'post' });
watch(() => state.page, (page) => console.log('@url-synced', page), { flush: 'sync' });
watchEffect(() => console.log('@query', offset.value));

onBeforeMount(() => console.log('@before-mount'));
onBeforeUpdate(() => console.log('@before-update'));
onUpdated(() => console.log('@updated'));
onMounted(() => {
  nextTick(() => console.log('@early-tick'));
  state.page = 3;
  nextTick(() => console.log('@late-tick'));
  console.log('@restored');
});
</script>
