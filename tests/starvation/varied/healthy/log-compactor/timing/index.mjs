export { default as whenIdle } from './when-idle.mjs';
export const whenSettled = () => Promise.resolve();
