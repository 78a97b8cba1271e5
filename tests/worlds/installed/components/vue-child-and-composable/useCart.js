import { computed, reactive } from 'vue';

export function useCart() {
  const cart = reactive({ prices: [12, 30], discount: 0 });
  const total = computed(() => cart.prices.reduce((sum, price) => sum + price, 0) - cart.discount);
  return { cart, total };
}
