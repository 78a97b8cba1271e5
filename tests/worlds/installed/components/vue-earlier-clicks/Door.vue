<script setup>
import { reactive, ref } from 'vue';

const knocks = ref(0);
const door = reactive({ isLocked: false });

function knock() {
  if (knocks.value++ > 0) console.log('@again');
  console.log('@knocked');
}
function push() {
  if (door.isLocked) console.log('@locked');
  door.isLocked = true;
  console.log('@pushed');
}
</script>

<template>
  <button id="knock" @click="knock">Knock</button>
  <button id="push" @click="push">Push</button>
</template>
