import { Suspense, createApp, h } from 'vue';
import Report from './Report.vue';

createApp(() => h(Suspense, () => h(Report))).mount('#app');
