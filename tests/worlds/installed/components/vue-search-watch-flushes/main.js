import { createApp } from 'vue';
import TownSearch from './TownSearch.vue';

createApp(TownSearch).mount('#app');
