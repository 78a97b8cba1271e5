<script>
import { defineComponent, nextTick, onMounted, reactive, toRefs, watch } from 'vue';

export default defineComponent({
  emits: ['done'],
  setup(props, { emit }) {
    const state = reactive({ laps: 0 });
    watch(() => state.laps, () => console.log('@post'), { flush: 'post' });
    watch(() => state.laps, () => console.log('@pre'));
    function lap() {
      state.laps++;
      console.log('@lap');
      nextTick(() => console.log('@shown'));
    }
    onMounted(() => console.log('@mounted'));
    console.log('@setup');
    return { ...toRefs(state), lap };
  },
});
</script>

<template><button @click="lap">{{ laps }}</button></template>
