export function connect(bus) {
  const send = () => bus.dispatchEvent(new Event('message'));
  if (process.env.MESSAGE === 'soon') queueMicrotask(send);
  if (process.env.MESSAGE === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      send();
    });
  }
}
