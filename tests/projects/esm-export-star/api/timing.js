console.log('timing loads');
export const clash = 'timing';
export const owner = 'timing';
export const later = (callback) => setTimeout(callback, 0);
export default (ms) => new Promise((resolve) => setTimeout(resolve, ms));
