export default {
  methods: {
    load() {
      console.log('@loading');
    },
  },
  change() {
    console.log('@changing');
    this.$emit('change');
    console.log('@changed');
  },
  mounted() {
    this.load();
    console.log('@mounted');
  },
};
