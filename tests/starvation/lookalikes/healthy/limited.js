const times = (n, f) => () => { if (n-- > 0) f(); };
const go = times(5, () => queueMicrotask(go));
