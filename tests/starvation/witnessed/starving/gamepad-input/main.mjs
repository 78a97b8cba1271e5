import { InputQueue } from './input.mjs';

export const input = new InputQueue();

export async function startControls(player) {
  for await (const event of input) {
    if (event?.type !== 'axis') continue;
    player.x += event.dx;
    player.y += event.dy;
  }
}
