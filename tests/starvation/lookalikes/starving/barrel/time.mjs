export const breathe = () => new Promise((r) => process.nextTick(r));
