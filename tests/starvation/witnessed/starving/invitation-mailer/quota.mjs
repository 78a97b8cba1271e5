export function perMinute(limit) {
  let left = limit;
  setInterval(() => (left = limit), 60_000).unref();
  return { take: () => left > 0 && left-- > 0 };
}
