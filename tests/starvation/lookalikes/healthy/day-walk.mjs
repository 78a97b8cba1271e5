export async function f(from, to) {
  for (const d = new Date(from); d <= to; d.setDate(d.getDate() + 1)) await null;
}
