<script>
export default {
  data: () => ({ isOpen: false }),
  watch: {
    isOpen() {
      console.log('@watched');
    },
  },
  methods: {
    outer() {
      console.log('@outer');
    },
    toggle() {
      this.isOpen = !this.isOpen;
      this.$nextTick(() => console.log('@tick'));
      console.log('@toggled');
    },
  },
};
</script>

<template>
  <nav @click="outer">
    <button @click.prevent="toggle()">{{ isOpen ? 'Close' : 'Open' }}</button>
  </nav>
</template>
