<script>
export default {
  inject: ['track'],
  emits: ['skipped'],
  created() {
    if (location.search) this.$emit('skipped');
    else this.track();
  },
};
</script>

<template><p>Hello</p></template>
