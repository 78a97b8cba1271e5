const settings = require('./settings.cjs');

const bus = new EventTarget();
bus.addEventListener('ping', () => console.log('@ping'), { once: settings.once });

bus.dispatchEvent(new Event('ping'));
bus.dispatchEvent(new Event('ping'));
console.log('@sent');
