exports.archive = (folder, { onProgress }) => {
  const when = process.env.PROGRESS;
  if (when === 'twice') onProgress(0);
  if (when === 'sync' || when === 'twice') onProgress(100);
  if (when === 'microtask') queueMicrotask(() => onProgress(100));
  if (when === 'task') setTimeout(onProgress, 5, 100);
  if (when === 'afterwards') {
    process.once('beforeExit', () => {
      console.log('@@');
      onProgress(100);
    });
  }
};
