import { createApp } from 'vue';
import OrderList from './OrderList.vue';

createApp(OrderList).mount('#app');
