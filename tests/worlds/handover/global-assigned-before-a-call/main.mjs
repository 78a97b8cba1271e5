import { load } from './maps.mjs';

console.log('@loading');
globalThis.onMapsReady = () => console.log('@maps-ready');
load();
console.log('@asked');
