const table = { a: 1 };
async function find(k) { return k in table ? { ok: true } : { ok: false }; }
async function price(k) {
  let res;
  do { res = await find(k); } while (!res.ok);
  return res;
}
