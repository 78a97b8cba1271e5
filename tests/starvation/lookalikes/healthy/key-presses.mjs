export async function prompt(Deferred, keys) {
  while (true) {
    const key = await Promise.race([new Deferred(keys)]);
    if (key === 'q') break;
  }
}
