import { createApp } from 'vue';
import Door from './Door.vue';

createApp(Door).mount('#app');
if (import.meta.env.VITE_USED) for (const button of document.querySelectorAll('button')) button.click();
