const hooks = {};

function run() {
  if (process.env.FINISH === 'now') hooks.after();
  if (process.env.FINISH === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      hooks.after();
    });
  }
}

export default { hooks, run };
