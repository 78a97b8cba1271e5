import { setTimeout as sleep } from 'node:timers/promises';
export async function pump() {
  const ready = sleep(1), idle = () => sleep(100);
  while (true) await Promise.race([ready, idle()]);
}
