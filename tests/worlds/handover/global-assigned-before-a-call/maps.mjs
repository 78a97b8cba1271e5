export function load() {
  if (process.env.READY === 'now') globalThis.onMapsReady();
  if (process.env.READY === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      globalThis.onMapsReady();
    });
  }
}
