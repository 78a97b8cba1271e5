import { prefix } from './settings.mjs';

console.log('telemetry loads', prefix);
setTimeout(() => console.log('telemetry timer'), 0);
