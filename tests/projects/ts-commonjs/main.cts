const { defer } = require('./defer.cts') as { defer(label: string): void };

Promise.resolve<number>(1).then((n: number) => console.log('microtask', n));
defer('tick');
console.log('main');
