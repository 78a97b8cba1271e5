export function supervise(controller) {
  if (process.env.CANCEL === 'now') controller.abort();
  if (process.env.CANCEL === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      controller.abort();
    });
  }
}
