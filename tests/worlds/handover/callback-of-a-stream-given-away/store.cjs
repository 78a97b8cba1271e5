exports.put = (chunk, done) => {
  if (process.env.ALONE) process.once('beforeExit', () => (console.log('@@'), done()));
  else if (process.env.LATE) setTimeout(done, 120);
  else done();
};
