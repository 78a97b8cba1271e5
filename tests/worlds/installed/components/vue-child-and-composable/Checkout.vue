<script setup>
import { nextTick, onMounted, onUpdated, watch } from 'vue';
import CouponField from './CouponField.vue';
import { useCart } from './useCart.js';

const { cart, total } = useCart();

watch(total, (now, before) => console.log('@total', before, now));

async function onApplied(amount) {
  cart.discount = amount;
  console.log('@coupon', amount);
  await nextTick();
  console.log('@price-drawn');
}

onMounted(() => console.log('@mounted'));
onUpdated(() => console.log('@updated'));
console.log('@setup');
</script>

<template>
  <CouponField code="SPRING" @applied="onApplied" />
  <strong>{{ total }}</strong>
</template>

<style scoped>
strong { color: green; }
</style>
