console.log('connecting');
export const connection = await new Promise((resolve) => setTimeout(resolve, 10, 'db'));
console.log('connected');
Promise.resolve()
  .then(() => console.log('round 1'))
  .then(() => console.log('round 2'))
  .then(() => console.log('round 3'))
  .then(() => console.log('round 4'));
