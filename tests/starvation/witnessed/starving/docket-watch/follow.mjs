export async function* follow(source, signal) {
  let cursor = 0;
  while (!signal.aborted) {
    const page = await source.after(cursor);
    cursor = page.cursor;
    yield* page.entries;
  }
}
