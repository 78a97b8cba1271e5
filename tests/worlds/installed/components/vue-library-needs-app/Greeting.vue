<script setup>
import { onMounted } from 'vue';
import { useUser } from 'vue-session';

const user = useUser();
if (user.name) console.log('@known');
onMounted(() => console.log('@mounted'));
</script>

<template><p>{{ user.name }}</p></template>
