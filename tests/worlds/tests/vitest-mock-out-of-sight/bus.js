export const subscribe = (listener) => process.env.FIRE && listener();
