import { createApp } from 'vue';
import Search from './Search.vue';

createApp(Search, { autofocus: Boolean(import.meta.env.VITE_FOCUS) }).mount('#app');
