exports.bindRemote = (key, target) => {
  const push = () => {
    target.perMinute = 120;
  };
  for (const when of (process.env.PUSH ?? '').split(',')) {
    if (when === 'now') push();
    if (when === 'soon') setTimeout(push, 20);
    if (when === 'late') setTimeout(push, 200);
    if (when === 'alone') {
      process.once('beforeExit', () => {
        console.log('@@');
        push();
      });
    }
  }
};
