export async function f(text) {
  const re = /\w+/g;
  while (re.exec(text)) await null;
}
