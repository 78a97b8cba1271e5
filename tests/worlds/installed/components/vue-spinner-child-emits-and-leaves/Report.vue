<script setup>
import { onMounted, ref, useTemplateRef, watch } from 'vue';
import Spinner from './Spinner.vue';

const loading = ref(true);
const heading = useTemplateRef('heading');

const onShown = () => console.log('@spinner-shown');
const onLeaving = () => console.log('@spinner-leaving');

watch(heading, (element) => console.log('@heading-there', element.tagName), { flush: 'post' });

onMounted(() => {
  setTimeout(() => {
    loading.value = false;
    Promise.resolve().then(() => console.log('@cached'));
    console.log('@figures-ready');
  }, 100);
  console.log('@mounted');
});
console.log('@setup');
</script>

<template>
  <Spinner v-if="loading" @shown="onShown" @leaving="onLeaving" />
  <h1 v-else ref="heading">Quarterly report</h1>
</template>
