export function cached(load, ttlMs) {
  const entries = new Map();
  return (key) => {
    if (!entries.has(key)) {
      entries.set(key, load(key));
      setTimeout(() => entries.delete(key), ttlMs).unref();
    }
    return entries.get(key);
  };
}
