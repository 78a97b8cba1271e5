export const debounce = (callback) => () => (process.env.EAGER ? callback() : undefined);
