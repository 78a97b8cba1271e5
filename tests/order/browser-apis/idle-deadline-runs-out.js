// runtimes: browser
requestIdleCallback((deadline) => {
  console.log('idle', deadline.didTimeout);
  while (deadline.timeRemaining() > 0);
  console.log('out of time');
  requestIdleCallback(({ didTimeout }) => console.log('overdue', didTimeout), { timeout: 10 });
  const end = Date.now() + 80;
  while (Date.now() < end);
});
console.log('script');
