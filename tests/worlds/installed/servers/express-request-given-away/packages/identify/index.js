module.exports = (req) => (req.user = process.env.USER);
