let cursor = 0;
function* page() {
  for (let i = 0; i < 2; i++) yield cursor++;
}
while (cursor < 6) {
  const batch = Array.from(page());
  await Promise.resolve(batch);
}
