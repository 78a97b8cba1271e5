import { createApp } from 'vue';
import Cart from './Cart.vue';
import { store } from './store.js';

if (import.meta.env.VITE_FULL) store.items.push('tea');
createApp(Cart).mount('#app');
