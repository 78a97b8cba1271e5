import { createApp } from 'vue';
import Root from './App.vue';
createApp(Root).mount('#app');
