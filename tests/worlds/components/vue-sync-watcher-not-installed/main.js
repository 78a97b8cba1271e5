import { createApp } from 'vue';
import Likes from './Likes.vue';

createApp(Likes).mount('#app');
