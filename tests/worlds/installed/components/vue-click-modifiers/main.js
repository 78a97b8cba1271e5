import { createApp } from 'vue';
import Dropdown from './Dropdown.vue';

createApp(Dropdown).mount('#app');
