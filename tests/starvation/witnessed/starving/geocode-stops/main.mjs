import { withRetry } from './policy.mjs';

async function geocode(provider, address) {
  const postcode = address.postcode.toUpperCase();
  return provider.lookup(`${address.street}, ${postcode}`);
}

export function locateStop(provider, address) {
  return withRetry(() => geocode(provider, address), { retries: 3, delay: 250 });
}
