const DEFAULTS = Object.freeze({ checkout: 'v1' });

const parseOverrides = async (text) => ({ ...DEFAULTS, ...JSON.parse(text) });

export const loadFlags = (cookie) =>
  parseOverrides(cookie).then(
    (flags) => Object.freeze(flags),
    () => loadFlags(cookie),
  );
