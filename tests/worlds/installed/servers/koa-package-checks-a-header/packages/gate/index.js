module.exports = ({ req }, next) => {
  if (typeof req.headers !== 'object') throw new TypeError('headers are required');
  if (req.headers.authorization === 'yes') return next();
};
