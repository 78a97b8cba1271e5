const cache = new Map();
async function get(id) {
  if (cache.has(id)) return cache.get(id);
  const p = await (await fetch('/u/' + id)).json();
  cache.set(id, p);
  return p;
}
export async function follow(id, ui) {
  while (true) ui.user = await get(id);
}
