export function fill(target, key) {
  if (process.env.SET?.includes(key)) target[key] = 1;
}
