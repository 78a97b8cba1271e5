async function go() { const v = new DataView(new ArrayBuffer(16)); let at = 0, sum = 0;
  try { while (true) { sum += v.getUint32(at); at += 4; await null; } } catch { return sum; } }
