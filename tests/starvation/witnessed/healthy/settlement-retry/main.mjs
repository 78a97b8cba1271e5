import { ClearingHouse } from './clearing.mjs';
import { settle } from './settle.mjs';

export function settlements(transport, retryMs = 500) {
  const clearing = new ClearingHouse(transport, retryMs);
  return { clearing, submit: (batch) => settle(clearing, batch) };
}
