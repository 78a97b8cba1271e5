export async function f(rows, write) {
  const batch = [];
  const flush = async () => { write(batch.splice(0)); };
  let n = 0;
  for (const row of rows) { batch.push(row); if (++n % 100 === 0) await flush(); }
  await flush();
}
