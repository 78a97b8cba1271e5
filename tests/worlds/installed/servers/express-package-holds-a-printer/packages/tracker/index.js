let listener;
let count = 0;
exports.onTrack = (callback) => (listener = callback);
exports.track = () => ++count === 4 && listener();
