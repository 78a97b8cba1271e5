export function eachRow(visit) {
  for (let id = 1; id <= Number(process.env.ROWS ?? 0); id++) visit({ id });
}
