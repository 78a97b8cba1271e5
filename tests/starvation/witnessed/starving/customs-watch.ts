import { setTimeout as delay } from 'node:timers/promises';

interface Declaration {
  status(): 'held' | 'cleared' | 'refused';
  changed?: Promise<void>;
}

export async function awaitClearance(declaration: Declaration, pollMs = 5000): Promise<boolean> {
  const poll = delay(pollMs);
  const wakeups = declaration.changed ? [declaration.changed, poll] : [poll];

  while (declaration.status() === 'held') {
    await Promise.race(wakeups);
  }

  return declaration.status() === 'cleared';
}
