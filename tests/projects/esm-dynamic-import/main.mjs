const loading = import('./editor.mjs');
console.log('requested');
const editor = await loading;
console.log('loaded', editor.name);
console.log('cached', editor === (await import('./editor.mjs')));

for (const language of ['en', 'fr']) {
  const { default: greeting } = await import(`./locales/${language}.mjs`);
  console.log(greeting);
}
await import('./broken.mjs').catch((error) => console.log('rejected', error.message));
await import('./broken.mjs').catch((error) => console.log('rejected again', error.message));
