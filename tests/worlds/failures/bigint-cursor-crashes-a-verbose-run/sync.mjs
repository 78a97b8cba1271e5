const cursor = { table: 'events', lastId: 9007199254740993n };

process.on('exit', (code) => console.log('@exiting', code));

async function syncBatch() {
  console.log('@batch-started');
  await null;
  if (process.argv.includes('--verbose')) {
    const dump = JSON.stringify(cursor);
    console.log('@cursor', dump);
  }
  cursor.lastId += 500n;
  console.log('@batch-done');
}

syncBatch();
setTimeout(() => console.log('@checkpoint-saved'), 20);
console.log('@scheduled');
