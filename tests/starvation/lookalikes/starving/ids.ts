async function* ids(): AsyncGenerator<number> {
  for (let i = 0; ; i++) yield i;
}
export async function fill(out: { last: number }) {
  for await (const id of ids()) out.last = id;
}
