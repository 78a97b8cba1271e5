<script setup>
import { nextTick, onBeforeUpdate, onMounted, ref, watch } from 'vue';

const emit = defineEmits(['editing']);
const editing = ref(false);
const field = ref(null);

watch(editing, (now) => {
  emit('editing', now);
  console.log('@editing', now);
});
onBeforeUpdate(() => console.log('@before-update'));
onMounted(() => console.log('@mounted'));

function select() {
  console.log('@row-selected');
}

function rename() {
  editing.value = true;
  nextTick(() => {
    field.value.focus();
    console.log('@focused');
  });
  console.log('@rename');
}
</script>

<template>
  <div class="row" @click="select">
    <button type="button" @click.prevent="rename">Rename</button>
    <input v-if="editing" ref="field" value="report.pdf" />
  </div>
</template>
