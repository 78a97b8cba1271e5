async function until(test) {
  while (!test()) await Promise.resolve();
}
async function boot() {
  let ready = false;
  setTimeout(() => { ready = true; }, 10);
  await until(() => ready);
}
