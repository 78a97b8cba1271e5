exports.requireUser = async (req, res, next) => {
  req.user = await { id: 1 };
  next();
};
