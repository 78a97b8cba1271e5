globalThis.queueMicrotask = (f) => setTimeout(f, 1);
function go() { queueMicrotask(go); }
