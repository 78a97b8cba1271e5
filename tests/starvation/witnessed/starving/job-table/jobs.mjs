export const startJob = () => Promise.resolve();
