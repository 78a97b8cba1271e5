const cache = new WeakMap();

export function get(key) {
  if (!cache.has(key)) {
    console.log('@missed');
    cache.set(key, 1);
  }
  console.log('@got');
}
