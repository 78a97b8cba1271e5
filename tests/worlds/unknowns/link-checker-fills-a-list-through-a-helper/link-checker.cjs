exports.checkLinks = (folder, { onBroken }) => {
  const report = () => onBroken(`${folder}/gone.md`);
  for (const when of (process.env.BROKEN ?? '').split(',')) {
    if (when === 'now') report();
    if (when === 'soon') setTimeout(report, 20);
    if (when === 'late') setTimeout(report, 200);
  }
};
