console.log('the default condition');
export const defer = (callback) => setTimeout(callback, 50);
