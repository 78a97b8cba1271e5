const lib = require('./hidden.cjs');

exports.render = () => {
  lib.commit();
  setTimeout(() => console.log('@rendered'), 40);
};
exports.publish = () => {
  new Promise((resolve) => lib.whenReady(() => resolve())).then(() => console.log('@published'));
};
