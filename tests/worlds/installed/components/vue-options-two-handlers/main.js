import { createApp } from 'vue';
import Download from './Download.vue';

createApp(Download).mount('#app');
