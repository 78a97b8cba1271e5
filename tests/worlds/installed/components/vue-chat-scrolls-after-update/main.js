import { createApp } from 'vue';
import ChatLog from './ChatLog.vue';

createApp(ChatLog).mount('#app');
