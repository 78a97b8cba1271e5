<script setup lang="ts">
import { nextTick, onMounted, onUpdated, ref, watch } from 'vue';

const open = ref(false);

function noteActivity(): void {
  console.log('@activity');
}

async function toggle(source: string): Promise<void> {
  open.value = !open.value;
  console.log('@toggled', source);
  await nextTick();
  console.log('@focused');
  setTimeout(() => console.log('@transition-over'), 100);
}

watch(open, (isOpen) => console.log('@announced', isOpen));
onUpdated(() => console.log('@positioned'));
onMounted(() => console.log('@mounted'));
</script>

<template>
  <div class="dropdown" @click.capture="noteActivity">
    <button type="button" @click.stop.prevent="toggle('mouse')">Account</button>
    <ul v-if="open">
      <li>Sign out</li>
    </ul>
  </div>
</template>

<style scoped>
.dropdown {
  position: relative;
}
</style>
