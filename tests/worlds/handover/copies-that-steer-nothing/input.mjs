export const props = process.env.FULL ? { id: 1, open: true } : {};
export const items = process.env.FULL ? ['a', 'b', 'c'] : [];
