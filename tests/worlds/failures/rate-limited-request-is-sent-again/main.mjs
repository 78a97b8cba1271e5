import { setTimeout as sleep } from 'node:timers/promises';

const send = () => fetch(`http://127.0.0.1:${process.env.API_PORT}/messages`, { method: 'POST', body: 'hello' });

console.log('@sending');
try {
  let response = await send();
  if (response.status === 429) {
    console.warn('@rate-limited');
    await sleep(50);
    response = await send();
  }
  if (response.ok) console.log('@delivered');
  else console.error('@refused', response.status);
} catch {
  console.error('@unreachable');
}
console.log('@outbox-closed');
