export const clock = { sleep: async () => {} };
