const pending = new Set();
const registry = new Map([['uploads', pending]]);
async function upload(id) {
  const s = registry.get('uploads');
  s.add(id);
  await null;
  await null;
  await null;
  s.delete(id);
}
upload(1);
while (pending.size) await Promise.resolve();
