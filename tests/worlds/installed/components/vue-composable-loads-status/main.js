import { createApp } from 'vue';
import StatusBadge from './StatusBadge.vue';

createApp(StatusBadge).mount('#app');
