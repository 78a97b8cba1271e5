<script setup>
import { computed, nextTick, onMounted, onUpdated, reactive, watch, watchEffect } from 'vue';

const REGIONS = { CA: ['Ontario', 'Quebec'], US: ['Ohio', 'Texas'] };
const address = reactive({ country: 'US', region: 'Ohio' });
const taxRate = computed(() => (address.region === 'Ontario' ? 0.13 : 0.06));

watch(taxRate, (rate) => console.log('@tax-changed', rate));
watch(
  () => address.country,
  (country) => {
    address.region = REGIONS[country][0];
    console.log('@region-reset');
  },
);
const stopHint = watchEffect(() => console.log('@postcode-hint', address.country));

onUpdated(() => console.log('@summary-updated'));
onMounted(async () => {
  const saved = await Promise.resolve({ country: 'CA' });
  stopHint();
  address.country = saved.country;
  console.log('@prefilled');
  await nextTick();
  console.log('@validated');
});
console.log('@setup');
</script>

<template>
  <p>{{ address.region }}, {{ address.country }}: {{ taxRate }}</p>
</template>
