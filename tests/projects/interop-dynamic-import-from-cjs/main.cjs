async function main() {
  const { token } = await import('./session.mjs');
  console.log('token', token);
  const helper = await import('./helper.cjs');
  console.log('helper', helper.default === require('./helper.cjs'), helper.double(4));
}

main().then(() => console.log('done'));
console.log('main ends');
