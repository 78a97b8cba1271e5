export const name = 'api';
export const load = () => new Promise((resolve) => setTimeout(resolve, 100, 'real'));
