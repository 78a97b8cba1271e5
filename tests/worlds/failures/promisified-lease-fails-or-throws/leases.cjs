exports.acquire = (name, done) => {
  const { WHEN = 'later', HELD } = process.env;
  const answer = () => done(HELD ? new Error(`${name} is held`) : null);
  if (WHEN === 'throws') throw new Error('not connected');
  if (WHEN === 'now' || WHEN === 'twice') answer();
  if (WHEN === 'later' || WHEN === 'twice') setTimeout(answer, 40);
};
