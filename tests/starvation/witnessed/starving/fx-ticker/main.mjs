import { rateBook } from './rates.mjs';
import { watchThreshold } from './ticker.mjs';

export function rateAlert(fetchRate, { pair, threshold }) {
  return watchThreshold(rateBook(fetchRate), pair, threshold, AbortSignal.timeout(60_000));
}
