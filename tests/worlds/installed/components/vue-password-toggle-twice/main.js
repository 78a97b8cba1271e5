import { createApp } from 'vue';
import PasswordField from './PasswordField.vue';

createApp(PasswordField).mount('#app');
