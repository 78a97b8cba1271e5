export function onShutdown(listener) {
  if (process.env.STOP === 'now') listener();
  if (process.env.STOP === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      listener();
    });
  }
}
