<template>
  <p v-if="loading">Loading…</p>
  <p v-else>{{ orders.length }} orders</p>
</template>

<script>
export default {
  name: 'OrderList',
  data() {
    return { orders: [], loading: false };
  },
  watch: {
    loading: {
      immediate: true,
      handler(now) {
        console.log('@loading', now);
      },
    },
  },
  created() {
    this.fetchOrders();
  },
  mounted() {
    console.log('@mounted');
  },
  methods: {
    async fetchOrders() {
      this.loading = true;
      try {
        const response = await fetch('/api/orders');
        this.orders = (await response.json()).items;
        console.log('@fetched');
      } catch (error) {
        console.error('@failed', error.message);
      }
      this.loading = false;
      await this.$nextTick();
      console.log('@shown');
    },
  },
};
</script>
