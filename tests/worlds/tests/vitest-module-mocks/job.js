import { now } from './clock.js';
export const run = () => now();
