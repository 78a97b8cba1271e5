<script setup lang="ts">
import { nextTick, onBeforeMount, onMounted, onUpdated, ref, watch } from 'vue';
import AccountStep from './AccountStep.vue';

const step = ref<'account' | 'billing'>('account');

function advance() {
  step.value = 'billing';
  nextTick(() => console.log('@heading-focused'));
  console.log('@step-skipped');
}

function saveDraft() {
  Promise.resolve().then(() => console.log('@draft-saved'));
  console.log('@saving-draft');
}

watch(step, (name) => console.log('@step-viewed', name), { immediate: true });
onBeforeMount(() => console.log('@before-mount'));
onMounted(() => console.log('@wizard-mounted'));
onUpdated(() => console.log('@progress-updated'));
</script>

<template>
  <AccountStep v-if="step === 'account'" email="ada@example.com" @complete="advance" @leave="saveDraft" />
  <h2 v-else>Billing</h2>
</template>
