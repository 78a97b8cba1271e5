import { createApp } from 'vue';
import AddressForm from './AddressForm.vue';

createApp(AddressForm).mount('#app');
