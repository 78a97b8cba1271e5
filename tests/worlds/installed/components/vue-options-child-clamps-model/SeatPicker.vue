<template>
  <output>{{ modelValue }} of {{ max }}</output>
</template>

<script>
export default {
  props: { modelValue: Number, max: Number },
  emits: ['update:modelValue', 'clamped'],
  mounted() {
    if (this.modelValue <= this.max) return;
    this.$emit('update:modelValue', this.max);
    this.$emit('clamped', this.max);
  },
};
</script>
