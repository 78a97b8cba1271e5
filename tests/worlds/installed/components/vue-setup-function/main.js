import { createApp } from 'vue';
import Timer from './Timer.vue';

createApp(Timer).mount('#app');
