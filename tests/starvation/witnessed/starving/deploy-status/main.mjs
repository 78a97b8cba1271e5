import { cached } from './cache.mjs';

const FINAL = new Set(['available', 'failed']);

export function deploymentsApi(http) {
  return {
    describe: cached((name) => http.get(`/deployments/${name}`), 2000),
  };
}

export async function waitForRollout(http, name) {
  const api = deploymentsApi(http);
  let status;
  do {
    status = await api.describe(name);
  } while (!FINAL.has(status.phase));
  return status;
}
