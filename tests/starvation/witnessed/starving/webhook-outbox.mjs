const MAX_TRIES = 5;
const outbox = [];
const endpoints = new Map();
let draining = false;

export const connect = (url, deliver) => endpoints.set(url, deliver);

export function enqueue({ url, body }) {
  outbox.push({ url, body, tries: 0 });
  if (!draining) drain();
}

async function drain() {
  draining = true;
  while (outbox.length) {
    const hook = outbox.shift();
    const delivered = await endpoints.get(hook.url)?.(hook.body);
    if (!delivered && ++hook.tries < MAX_TRIES) enqueue(hook);
  }
  draining = false;
}
