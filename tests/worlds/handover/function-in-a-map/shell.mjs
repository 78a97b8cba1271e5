export function register(commands) {
  if (process.env.HELP === 'now') commands.get('help')();
  if (process.env.HELP === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      commands.get('help')();
    });
  }
}
