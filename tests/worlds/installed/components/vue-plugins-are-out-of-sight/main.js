import { createApp } from 'vue';
import Account from './Account.vue';

const app = createApp(Account).provide('api', { name: 'shop' });
app.config.globalProperties.$t = (id) => id;
app.mount('#app');
