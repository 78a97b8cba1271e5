<script setup>
import { computed, inject, onMounted } from 'vue';
import { useSession } from './session.js';

const api = inject('api');
const session = useSession();
const isKnown = computed(() => session.isKnown);

onMounted(() => {
  console.log('@mounted', api.name.length);
  if (isKnown.value) return;
  session.signIn();
  if (isKnown.value) console.log('@signed-in');
  console.log('@done');
});
</script>

<template>
  <p v-for="{ id } in session.roles">{{ $t(id) }}</p>
</template>
