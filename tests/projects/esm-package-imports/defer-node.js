console.log('the node condition');
export const defer = (callback) => process.nextTick(callback);
