// runtimes: browser
for (const name of ['first', 'second']) {
  new PerformanceObserver(() => {
    console.log('observer');
    queueMicrotask(() => console.log('microtask'));
  }).observe({ type: 'mark' });
}
performance.mark('m');
setTimeout(() => {}, 100);
