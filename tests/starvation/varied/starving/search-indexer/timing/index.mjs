export { default as whenIdle } from './when-idle.mjs';
export const whenElapsed = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
