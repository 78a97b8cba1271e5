import { createApp } from 'vue';
import Wizard from './Wizard.vue';

createApp(Wizard).mount('#app');
