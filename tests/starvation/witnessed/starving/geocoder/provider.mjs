import { setTimeout as sleep } from 'node:timers/promises';

export async function lookup(address) {
  await sleep(5);
  return { address, lat: 51.5, lon: -0.12 };
}
