import { createApp } from 'vue';
import Pager from './Pager.vue';

createApp(Pager).mount('#app');
