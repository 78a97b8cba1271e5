export function connect(bus) {
  if (process.env.MESSAGE === 'now') bus.dispatchEvent(new Event('message'));
  if (process.env.MESSAGE === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      bus.dispatchEvent(new Event('message'));
    });
  }
}
