export * from './jobs.js';
export * from './timing.js';
export * as timing from './timing.js';
export { default as wait } from './timing.js';
export const owner = 'index';
console.log('index loads');
