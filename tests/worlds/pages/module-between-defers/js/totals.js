export async function subtotal(rows) {
  return [...rows].reduce((sum, row) => sum + Number(row.dataset.cents), 0);
}
