<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, watch, watchEffect, watchPostEffect } from 'vue';

const props = defineProps<{ coupon?: string }>();
const order = reactive({ subtotal: 60, discount: 0 });

const total = computed(() => {
  console.log('@total-computed');
  return order.subtotal - order.discount;
});
const freeShipping = computed(() => total.value >= 50);

watchPostEffect(() => console.log('@summary-measured', order.discount));
watch(() => order.discount, () => console.log('@coupon-celebrated'), { once: true });
watchEffect(() => {
  if (freeShipping.value) console.log('@ships-free');
  else console.log('@shipping-charged');
});

onMounted(async () => {
  if (props.coupon) order.discount = 15;
  console.log('@mounted');
  await nextTick();
  console.log('@pay-button-enabled');
});
console.log('@setup');
</script>

<template>
  <p>Total: {{ total }}<span v-if="freeShipping">, delivered free</span></p>
</template>
