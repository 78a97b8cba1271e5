<template>
  <section>
    <h3>How do refunds work?</h3>
    <p v-show="expanded">Within 30 days, in full.</p>
  </section>
</template>

<script>
const tracked = {
  created() {
    console.log('@tracker-created');
  },
  mounted() {
    this.$nextTick(() => console.log('@impression'));
  },
};

export default {
  mixins: [tracked],
  props: { startOpen: Boolean },
  data: () => ({ expanded: false }),
  beforeCreate() {
    console.log('@before-create');
  },
  created() {
    this.$watch('expanded', (expanded) => console.log('@height-measured', expanded));
    console.log('@created');
  },
  mounted() {
    if (this.startOpen) this.expanded = true;
    setTimeout(() => console.log('@transitions-on'), 100);
    console.log('@mounted');
  },
};
</script>
