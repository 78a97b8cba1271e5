export function registerSnapshot(key, snapshot) {
  const when = process.env.SAVE;
  if (when === 'now' || when === 'twice') snapshot();
  if (when === 'microtask') queueMicrotask(snapshot);
  if (when === 'task' || when === 'twice') setImmediate(snapshot);
  if (when === 'late') setTimeout(snapshot, 200);
  if (when === 'at-exit') {
    process.once('beforeExit', () => {
      console.log('@@');
      snapshot();
    });
  }
}
