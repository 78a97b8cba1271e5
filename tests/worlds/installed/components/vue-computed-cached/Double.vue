<script setup>
import { computed, ref } from 'vue';

const n = ref(0);
const double = computed(() => { console.log('@compute'); return n.value * 2; });
function go() {
  const { value } = double;
  console.log('@read', value);
}
function more() { n.value++; }
</script>

<template><button @click="go">go</button><a @click="more">more</a></template>
