import { createApp, h, ref } from 'vue';
import Stepper from './Stepper.vue';

const total = ref(0);
const onStep = () => import.meta.env.VITE_COUNTS && total.value++;
createApp(() => [total.value, h(Stepper, { onStep })]).mount('#app');
