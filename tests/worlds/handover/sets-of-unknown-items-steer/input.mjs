export const tags = process.argv.slice(3);
export const [author, editor] = tags;
