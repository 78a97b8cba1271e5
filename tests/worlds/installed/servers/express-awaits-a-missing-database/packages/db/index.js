exports.save = async () => {
  if (process.env.FAIL) throw new Error('down');
  return { id: 1 };
};
