export async function f(s) {
  let i=-1;while ((i=s.indexOf('x',i+1))!==-1) await null;
}
