import { createApp } from 'vue';
import Double from './Double.vue';

createApp(Double).mount('#app');
