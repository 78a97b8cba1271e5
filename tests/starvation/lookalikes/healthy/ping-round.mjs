export async function f(urls) {
  if (urls.length === 0) return;
  for (;;) await Promise.all(urls.map((u) => fetch(u)));
}
