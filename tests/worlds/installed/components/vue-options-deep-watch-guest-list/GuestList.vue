<script>
import { defineComponent } from 'vue';

export default defineComponent({
  data() {
    return { guests: [{ name: 'Ines', coming: false }] };
  },
  computed: {
    headcount() {
      return this.guests.filter((guest) => guest.coming).length;
    },
  },
  watch: {
    guests: { handler: 'persist', deep: true },
    headcount: {
      immediate: true,
      handler(count) {
        console.log('@headcount', count);
      },
    },
  },
  beforeUpdate() {
    console.log('@before-update');
  },
  async mounted() {
    this.guests[0].coming = true;
    this.guests.push({ name: 'Tom', coming: true });
    console.log('@replies-merged');
    await this.$nextTick();
    console.log('@list-drawn');
  },
  methods: {
    persist() {
      console.log('@persisted');
    },
  },
});
</script>

<template>
  <ul>
    <li v-for="guest in guests" :key="guest.name">{{ guest.name }}</li>
  </ul>
  <p>{{ headcount }} coming</p>
</template>
