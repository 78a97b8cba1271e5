async function load() {
  const { default: value } = await import('./late');
  if (value === 1) console.log('@loaded');
}

load();
Promise.resolve().then(() => console.log('@one')).then(() => console.log('@two')).then(() => console.log('@three'));
