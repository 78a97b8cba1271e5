const rows = new Map([['u1', { name: 'A', version: 1 }]]);
const snapshots = new Map();

async function read(id) {
  if (!snapshots.has(id)) snapshots.set(id, { ...rows.get(id) });
  return snapshots.get(id);
}

async function compareAndSwap(id, version, patch) {
  const row = rows.get(id);
  if (row.version !== version) throw Object.assign(new Error('stale write'), { code: 'CONFLICT' });
  rows.set(id, { ...row, ...patch, version: version + 1 });
}

export function rename(id, name) {
  return read(id)
    .then(({ version }) => compareAndSwap(id, version, { name }))
    .catch((error) => (error.code === 'CONFLICT' ? rename(id, name) : Promise.reject(error)));
}
