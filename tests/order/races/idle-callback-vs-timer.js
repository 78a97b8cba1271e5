// runtimes: browser
// The browser decides when an idle period begins.
requestIdleCallback(() => console.log('idle'));
setTimeout(() => console.log('timer'), 15);
queueMicrotask(() => console.log('microtask'));
