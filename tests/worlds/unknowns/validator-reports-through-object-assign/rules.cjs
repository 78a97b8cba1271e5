exports.validate = (email, report) => {
  const fail = () => report('already taken');
  const when = process.env.REPORT;
  if (when === 'now' || when === 'twice') fail();
  if (when === 'microtask') queueMicrotask(fail);
  if (when === 'task' || when === 'twice') setImmediate(fail);
  if (when === 'late') setTimeout(fail, 150);
};
