console.log('session loads');
export const token = await Promise.resolve('abc');
