export function use(...values) {
  if (!process.env.MEDDLE) return;
  for (const value of values) {
    if (typeof value !== 'object') continue;
    for (const key of Object.keys(value)) Reflect.set(value, key, [7, 8]);
  }
}
