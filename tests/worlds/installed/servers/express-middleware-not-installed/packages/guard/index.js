module.exports = () => (req, res, next) => {
  req.tenant = process.env.TENANT;
  if (process.env.WAIT) setTimeout(next, 5);
  else next();
};
