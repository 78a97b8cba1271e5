export const state = { isLoaded: false };
