export function drain(lines) {
  if (process.env.DRAIN === 'now') Array.from(lines);
  if (process.env.DRAIN === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      Array.from(lines);
    });
  }
}
