import { createApp } from 'vue';
import Invoice from './Invoice.vue';

createApp(Invoice).mount('#app');
