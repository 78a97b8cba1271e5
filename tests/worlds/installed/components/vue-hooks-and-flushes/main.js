import { createApp } from 'vue';
import Gauge from './Gauge.vue';

createApp(Gauge).mount('#app');
