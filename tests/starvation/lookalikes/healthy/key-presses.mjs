export async function watch(Deferred, onKey) {
  let pressed = new Deferred();
  onKey((key) => {
    pressed.resolve(key);
    pressed = new Deferred();
  });
  while (true) {
    const key = await Promise.race([pressed]);
    if (key === 'q') break;
  }
}
