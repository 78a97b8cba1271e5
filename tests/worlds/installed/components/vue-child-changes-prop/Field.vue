<script setup>
const props = defineProps(['draft']);
props.draft.title = import.meta.env.VITE_TITLE;
</script>

<template><i>{{ draft.title }}</i></template>
