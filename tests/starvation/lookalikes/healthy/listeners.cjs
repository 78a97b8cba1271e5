const bus = new (require('events'))(); let n = 0, done = false;
bus.on('step', () => { done = ++n > 3; });
async function go() { while (!done) { bus.emit('step'); await null; } }
