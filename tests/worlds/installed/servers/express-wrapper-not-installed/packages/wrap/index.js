module.exports = (handler) => handler;
