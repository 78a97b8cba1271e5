import { setTimeout as delay } from 'node:timers/promises';

const tank = { litres: 420 };
const readTank = async () => tank.litres;

export async function track(display) {
  while (true) {
    const [litres] = await Promise.all([readTank(), delay(5)]);
    display.level = litres / 10;
  }
}
