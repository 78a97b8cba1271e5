const MAX_PASSES = 25;
const dirty = new Set();
let pending = null;

export function invalidate(column) {
  dirty.add(column);
  pending ??= Promise.resolve().then(() => reflow());
}

function reflow(pass = 0) {
  pending = null;
  if (pass > MAX_PASSES) throw new Error('layout did not settle');
  const columns = [...dirty];
  dirty.clear();
  for (const column of columns) {
    const before = column.width;
    if (before < column.minWidth) column.width = column.minWidth;
    else if (before > column.maxWidth) column.width = column.maxWidth;
    if (column.width !== before) invalidate(column);
  }
}
