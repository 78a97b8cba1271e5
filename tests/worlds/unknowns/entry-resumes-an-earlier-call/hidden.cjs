let ready;
module.exports = { whenReady: (given) => (ready = given), commit: () => ready?.() };
