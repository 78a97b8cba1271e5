export const props = JSON.parse(process.argv[3]);
