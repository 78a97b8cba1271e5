import { createApp } from 'vue';
import Faq from './Faq.vue';

createApp(Faq, { startOpen: Boolean(import.meta.env.VITE_OPEN) }).mount('#app');
