import { createApp } from 'vue';
import Rename from './Rename.vue';

createApp(Rename).mount('#app');
