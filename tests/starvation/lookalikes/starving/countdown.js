async function liftoff() {
  let left = 3;
  const id = setInterval(() => left--, 100);
  for (;;) {
    if (left <= 0) break;
    await new Promise((r) => r());
  }
  clearInterval(id);
}
