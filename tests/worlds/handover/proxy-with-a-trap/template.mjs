export function render(scope) {
  if (process.env.READ === 'now') scope.title;
  if (process.env.READ === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      scope.title;
    });
  }
}
