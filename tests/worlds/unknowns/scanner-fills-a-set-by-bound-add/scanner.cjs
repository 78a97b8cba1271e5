exports.eachLicense = (folder, visit) => {
  const scan = () => process.env.FOUND?.split(',').forEach((license) => visit(license));
  if (process.env.WHEN === 'microtask') queueMicrotask(scan);
  else if (process.env.WHEN === 'task') setImmediate(scan);
  else scan();
};
