import { createApp } from 'vue';
import GuestList from './GuestList.vue';

createApp(GuestList).mount('#app');
