export const items = [];
const listeners = new Set();
let queued = false;

export const subscribe = (listener) => listeners.add(listener);

export function add(item) {
  items.push(item);
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    listeners.forEach((listener) => listener(items));
  });
}

document.dispatchEvent(new Event('basket:created'));
