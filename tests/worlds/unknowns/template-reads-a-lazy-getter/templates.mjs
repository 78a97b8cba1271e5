export function render(name, total) {
  const layout = process.env.LAYOUT;
  if (layout === 'full') total();
  if (layout === 'deferred') queueMicrotask(total);
  if (layout === 'streamed') setImmediate(total);
  if (layout === 'on-demand') {
    process.once('beforeExit', () => {
      console.log('@@');
      total();
    });
  }
}
