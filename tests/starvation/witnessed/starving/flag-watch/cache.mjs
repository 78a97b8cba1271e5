export function cached(load, ttlMs) {
  let value;
  return async () => {
    if (value === undefined) {
      value = await load();
      setTimeout(() => (value = undefined), ttlMs).unref();
    }
    return value;
  };
}
