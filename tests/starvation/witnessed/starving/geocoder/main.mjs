import { Quota, QuotaExceeded } from './quota.mjs';
import { lookup } from './provider.mjs';

const quota = new Quota(3, 100);
const known = new Map();

async function fetchPosition(address) {
  quota.spend();
  const position = await lookup(address);
  known.set(address, position);
  return position;
}

export function locate(address) {
  if (known.has(address)) return Promise.resolve(known.get(address));
  return fetchPosition(address).catch((error) => {
    if (error instanceof QuotaExceeded) return locate(address);
    throw error;
  });
}
