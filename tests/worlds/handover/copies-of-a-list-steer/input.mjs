export const items = process.argv.slice(3);
