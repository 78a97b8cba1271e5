console.log('start loads');
export const start = 1;
