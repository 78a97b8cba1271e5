export async function f(x) {
  const o={...x};while (Object.keys(o).length) { for(const k of Object.keys(o)) delete o[k]; await null; }
}
