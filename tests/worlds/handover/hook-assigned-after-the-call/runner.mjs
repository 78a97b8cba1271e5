const hooks = {};

function run() {
  if (process.env.FINISH === 'now') (hooks.after ?? globalThis.onFinished)?.();
  if (process.env.FINISH === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      (hooks.after ?? globalThis.onFinished)?.();
    });
  }
}

export default { hooks, run };
