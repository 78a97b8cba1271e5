export async function checkLinks(urls, probe, limit = 8) {
  const broken = [];
  const active = new Map();

  for (const url of new Set(urls)) {
    const check = Promise.resolve(url)
      .then(probe)
      .catch(() => false)
      .then((ok) => {
        if (!ok) broken.push(url);
        return url;
      });
    active.set(url, check);
    while (active.size >= Math.max(1, limit)) {
      active.delete(await Promise.race(active.values()));
    }
  }
  await Promise.all(active.values());
  return broken;
}
