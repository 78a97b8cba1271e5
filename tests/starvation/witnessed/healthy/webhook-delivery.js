import { createHmac } from 'node:crypto';

const MAX_ATTEMPTS = 5;

async function post(endpoint, event, attempt) {
  const body = JSON.stringify(event);
  const signature = createHmac('sha256', endpoint.secret).update(body).digest('hex');
  return endpoint.transport.post(body, {
    'x-signature': signature,
    'x-attempt': String(attempt),
  });
}

export function deliver(endpoint, event, attempt = 1) {
  return post(endpoint, event, attempt).catch((error) => {
    if (attempt >= MAX_ATTEMPTS) throw error;
    return deliver(endpoint, event, attempt + 1);
  });
}
