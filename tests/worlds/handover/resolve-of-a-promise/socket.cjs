exports.onOpen = (listener) => {
  if (process.env.OPENS === 'now') listener();
  if (process.env.OPENS === 'late') setTimeout(listener, 200);
};
