import { createApp } from 'vue';
import Menu from './Menu.vue';

createApp(Menu).mount('#app');
