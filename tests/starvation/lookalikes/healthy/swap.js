let n = 0; function go() { if (++n > 3) go = () => {}; queueMicrotask(() => go()); }
