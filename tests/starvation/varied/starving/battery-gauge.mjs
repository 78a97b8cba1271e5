import { setTimeout as delay } from 'node:timers/promises';

const cell = { millivolts: 3700 };
const readCell = async () => cell.millivolts;

export async function track(display) {
  const giveUp = delay(500, null);
  while (true) {
    const reading = await Promise.race([readCell(), giveUp]);
    display.level = reading === null ? 'unknown' : reading / 42;
  }
}
