import { createApp } from 'vue';
import { session } from 'vue-session';
import Greeting from './Greeting.vue';

createApp(Greeting).use(session, { name: import.meta.env.VITE_USER }).mount('#app');
