import { createApp } from 'vue';
import ProductCard from './ProductCard.vue';

createApp(ProductCard).mount('#app');
