export const fill = (target) => Object.assign(target, { verbose: true });
