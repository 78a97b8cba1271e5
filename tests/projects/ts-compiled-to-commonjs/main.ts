import createTicker = require('./ticker');

const tick = createTicker('clock');
setTimeout(tick, 0);
queueMicrotask(tick);
tick();
