import { createApp } from 'vue';
import Address from './Address.vue';

createApp(Address).mount('#app');
