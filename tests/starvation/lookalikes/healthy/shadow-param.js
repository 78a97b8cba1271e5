function go(queueMicrotask) { queueMicrotask(() => go(queueMicrotask)); }
