exports.add = (hook) => {
  if (process.env.ALONE) process.once('beforeExit', () => (console.log('@@'), hook()));
  else if (process.env.CALL) hook();
};
