function tick() { const tick = () => {}; queueMicrotask(tick); }
function go() { tick(); tick(); }
