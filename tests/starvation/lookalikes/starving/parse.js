const parse = async (s) => JSON.parse(s);
async function settings(raw) {
  while (true) {
    try { return await parse(raw); } catch { continue; }
  }
}
