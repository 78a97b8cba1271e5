<script>
export default {
  name: 'ShoppingList',
  data() {
    return { items: [], draft: 'Milk' };
  },
  watch: {
    'items.length'(count) {
      console.log('@count', count);
    },
  },
  beforeCreate() {
    console.log('@before-create');
  },
  mounted() {
    this.$nextTick(() => console.log('@list-ready'));
    console.log('@mounted');
  },
  updated() {
    console.log('@updated');
  },
  methods: {
    async add() {
      this.items.push(this.draft);
      console.log('@added');
      await this.$nextTick();
      console.log('@rows', this.$refs.list.children.length);
    },
  },
};
</script>

<template>
  <form @submit.prevent="add">
    <button type="submit">Add {{ draft }}</button>
    <ul ref="list">
      <li v-for="(item, index) in items" :key="index">{{ item }}</li>
    </ul>
  </form>
</template>
