import { createApp } from 'vue';
import FileRow from './FileRow.vue';

createApp(FileRow).mount('#app');
