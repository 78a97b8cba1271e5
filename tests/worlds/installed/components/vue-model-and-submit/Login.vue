<script setup>
import { reactive, ref, watch } from 'vue';

const form = reactive({ name: '', tries: 0 });
const isBusy = ref(false);
watch(isBusy, () => console.log('@busy-sync'), { flush: 'sync' });

async function submit() {
  console.log('@submit');
  form.tries++;
  try {
    await fetch('/api/save', { method: 'POST', body: JSON.stringify(form) });
    console.log('@saved');
  } catch (error) {
    console.error('@failed', error);
  }
}
</script>

<template>
  <form @submit.prevent="submit">
    <input v-model.trim="form.name" />
    <button type="submit" :disabled="isBusy">Go</button>
  </form>
</template>
