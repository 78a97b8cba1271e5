export const sizeOf = () => Number(process.env.BYTES);
