<template>
  <section>
    <SeatPicker v-model="seats" :max="4" @clamped="explain" />
    <p>{{ seats }} seats {{ notice }}</p>
  </section>
</template>

<script>
import SeatPicker from './SeatPicker.vue';

export default {
  components: { SeatPicker },
  data: () => ({ seats: 6, notice: '' }),
  watch: {
    seats: {
      immediate: true,
      handler(count, previous) {
        if (previous === undefined) console.log('@first-quote', count);
        else console.log('@requoted', count);
      },
    },
  },
  mounted() {
    console.log('@mounted', this.seats);
  },
  beforeUpdate() {
    console.log('@before-update');
  },
  updated() {
    console.log('@updated');
  },
  methods: {
    explain(max) {
      this.$nextTick(() => console.log('@notice-announced'));
      this.notice = `(only ${max} left)`;
      console.warn('@too-many-seats');
    },
  },
};
</script>
