export async function exportRows(rows: number[][]): Promise<void> {
  console.log('@loading-formatter');
  const { toCsv } = await import('./csv');
  console.log('@formatted', toCsv(rows));
}

setImmediate(() => console.log('@heartbeat'));
exportRows([[1, 2], [3, 4]]).then(() => console.log('@exported'));
process.nextTick(() => console.log('@metrics-flushed'));
console.log('@started');
