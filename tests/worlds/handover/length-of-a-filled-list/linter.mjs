export const findErrors = (list) => list.push(...(process.env.ERRORS?.split(',') ?? []));
export const findWarnings = (list) => list.push(...(process.env.WARNINGS?.split(',') ?? []));
