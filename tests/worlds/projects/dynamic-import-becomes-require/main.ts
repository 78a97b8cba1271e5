import('./late.js').then(({ value }) => console.log('@loaded', value));
Promise.resolve().then(() => console.log('@one')).then(() => console.log('@two')).then(() => console.log('@three'));
setImmediate(() => console.log('@immediate'));
