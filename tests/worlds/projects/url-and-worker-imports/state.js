export const state = { isEager: false };
