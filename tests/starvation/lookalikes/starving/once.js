async function pulse(s) {
  const second = new Promise((r) => setTimeout(r, 5));
  while (true) { await second; s.n++; }
}
