<script>
import Banner from './Banner.vue';

export default {
  components: { Banner },
  provide() {
    return { track: () => {} };
  },
  created() {
    console.log('@created');
  },
  mounted() {
    console.log('@mounted');
  },
  methods: {
    skipped() {
      console.log('@skipped');
    },
  },
};
</script>

<template><Banner @skipped="skipped" /></template>
