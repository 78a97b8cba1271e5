const builds = new Map();
const stale = new Set();
const REBUILD_DELAY_MS = 25;

function build(id, compile) {
  const result = compile(id).then((code) => {
    stale.delete(id);
    return code;
  });
  builds.set(id, result);
  return result;
}

export function invalidate(id, compile) {
  if (!builds.has(id)) return;
  stale.add(id);
  setTimeout(() => build(id, compile), REBUILD_DELAY_MS);
}

export async function serveModule(id, compile) {
  const code = await (builds.get(id) ?? build(id, compile));
  if (stale.has(id)) return serveModule(id, compile);
  return { code, type: 'text/javascript' };
}
