import { createApp } from 'vue';
import Label from './Label.vue';

createApp(Label).mount('#app');
if (import.meta.env.VITE_TWICE) setTimeout(() => document.querySelector('button').click(), 100);
