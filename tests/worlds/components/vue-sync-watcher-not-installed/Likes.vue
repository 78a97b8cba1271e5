<script>
export default {
  data: () => ({ likes: 0 }),
  watch: {
    likes: { flush: 'sync', handler: () => console.log('@watched') },
  },
  methods: {
    like() {
      this.likes++;
      console.log('@after');
    },
  },
};
</script>

<template><button @click="like">{{ likes }}</button></template>
