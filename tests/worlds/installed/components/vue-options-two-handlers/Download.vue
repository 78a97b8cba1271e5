<template>
  <div class="attachment" @click.capture="touch">
    <button @click.once="acceptTerms" @click="download">Download ({{ downloads }})</button>
  </div>
</template>

<script>
export default {
  data() {
    return { downloads: 0 };
  },
  watch: {
    downloads: {
      handler(count) {
        console.log('@quota-checked', count);
      },
      flush: 'post',
    },
  },
  beforeMount() {
    console.log('@before-mount');
  },
  methods: {
    touch() {
      console.log('@touched');
    },
    acceptTerms() {
      console.log('@terms-accepted');
    },
    download() {
      this.downloads += 1;
      this.$nextTick(() => console.log('@label-read'));
      console.log('@started');
    },
  },
};
</script>
