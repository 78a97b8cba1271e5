import { glob } from 'node:fs/promises';

export async function watchInbox(take) {
  for (;;) take(await Array.fromAsync(glob('*.txt')));
}
