export function createConsumer(client, onRecord) {
  const offsets = new Map();
  let active = true;

  async function readShard(shard) {
    const records = await client.read(shard, offsets.get(shard) ?? 0, { waitMs: 500 });
    for (const record of records) {
      onRecord(record);
      offsets.set(shard, record.offset + 1);
    }
  }

  async function run() {
    while (active) {
      const shards = client.assignments();
      await Promise.all(shards.map(readShard));
    }
  }

  return { run, close: () => (active = false) };
}
