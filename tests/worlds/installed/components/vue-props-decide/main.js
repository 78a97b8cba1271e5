import { createApp } from 'vue';
import Badge from './Badge.vue';

createApp(Badge, { isNew: !!import.meta.env.VITE_NEW }).mount('#app');
