export const isEnabled = (name) => (process.env.FLAGS ?? '').split(',').includes(name);
