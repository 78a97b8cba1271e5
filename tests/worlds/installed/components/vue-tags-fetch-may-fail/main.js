import { createApp } from 'vue';
import PopularTags from './PopularTags.vue';

createApp(PopularTags).mount('#app');
