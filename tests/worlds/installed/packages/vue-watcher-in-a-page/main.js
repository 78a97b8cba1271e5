import { nextTick, ref, watch } from 'vue';

document.title = 'Counter';
const count = ref(0);
watch(count, () => console.log('@watched'));
Promise.resolve().then(() => console.log('@before'));
count.value++;
nextTick(() => console.log('@flushed'));
Promise.resolve().then(() => console.log('@after'));
console.log('@changed');
