let left = 5; function spend() { if (!left--) throw new RangeError('spent'); }
async function go() { try { while (true) { spend(); await null; } } catch {} }
