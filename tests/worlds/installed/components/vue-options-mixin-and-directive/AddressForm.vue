<script>
import { defineComponent } from 'vue';

const tracksDraft = {
  created() {
    console.log('@draft-opened');
  },
};

export default defineComponent({
  mixins: [tracksDraft],
  directives: {
    highlight: { mounted: (element) => console.log('@highlighted', element.name) },
  },
  data() {
    return { address: { country: '', city: '' } };
  },
  watch: {
    address: {
      deep: true,
      immediate: true,
      handler(address) {
        console.log('@validated', address.country);
      },
    },
  },
  async mounted() {
    this.address.country = 'PT';
    console.log('@mounted');
    await this.$nextTick();
    console.log('@city-shown', Boolean(this.$refs.city));
  },
});
</script>

<template>
  <input v-model="address.country" v-highlight name="country">
  <input v-if="address.country" ref="city" v-model="address.city" v-highlight name="city">
</template>
