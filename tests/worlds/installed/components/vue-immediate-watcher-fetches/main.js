import { createApp } from 'vue';
import Orders from './Orders.vue';

createApp(Orders, { customerId: import.meta.env.VITE_GUEST ? undefined : 'c42' }).mount('#app');
