import { createApp } from 'vue';
import Clock from './Clock.vue';

createApp(Clock).mount('#app');
