import { createApp } from 'vue';
import Applause from './Applause.vue';

createApp(Applause).mount('#app');
