export const mode = { isEager: false };
