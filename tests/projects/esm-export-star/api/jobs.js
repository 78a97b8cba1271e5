console.log('jobs load');
export const clash = 'jobs';
export const soon = (callback) => queueMicrotask(callback);
