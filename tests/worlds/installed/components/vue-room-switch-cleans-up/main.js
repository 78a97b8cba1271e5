import { createApp } from 'vue';
import RoomPicker from './RoomPicker.vue';

createApp(RoomPicker).mount('#app');
