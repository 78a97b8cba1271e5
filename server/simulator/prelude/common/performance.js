// `performance`, on the virtual clock.

const { elapsed, epoch } = require("../clock.js");

module.exports = { now: () => elapsed(), timeOrigin: epoch() };
