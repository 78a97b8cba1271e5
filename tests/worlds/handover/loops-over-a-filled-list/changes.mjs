export const findAdded = (list) => list.push(...(process.env.ADDED?.split(',') ?? []));
export const findRemoved = (list) => list.push(...(process.env.REMOVED?.split(',') ?? []));
