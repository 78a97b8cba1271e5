import { createApp } from 'vue';
import Profile from './Profile.vue';

createApp(Profile, { id: import.meta.env.VITE_ID }).mount('#app');
