import { createApp } from 'vue';
import Ticker from './Ticker.vue';
createApp(Ticker).mount('#app');
if (import.meta.env.VITE_TWICE) setTimeout(() => document.querySelector('button').click(), 100);
