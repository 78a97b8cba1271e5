import { createApp } from 'vue';
import Totals from './Totals.vue';

createApp(Totals, { coupon: import.meta.env.VITE_COUPON }).mount('#app');
