async function readRecords(view, records) {
  for (let at = 0; ; at++) {
    records.push(view.getUint8(at));
    await null;
  }
}
await readRecords(new DataView(new ArrayBuffer(4)), []).catch(() => {});
