<script setup>
import { computed, nextTick, onMounted, ref, watch } from 'vue';

const visible = ref(false);
const type = computed(() => (visible.value ? 'text' : 'password'));

watch(visible, (now) => {
  if (now) console.log('@revealed');
});
watch(type, () => console.log('@caret-restored'), { flush: 'post' });

function toggle() {
  visible.value = !visible.value;
  nextTick(() => console.log('@announced'));
  console.log('@toggled');
}

onMounted(() => console.log('@mounted'));
</script>

<template>
  <input :type="type" />
  <button type="button" @click="toggle">{{ visible ? 'Hide' : 'Show' }}</button>
</template>
