import { memoizeAsync } from './memo.ts';

export type LicenceServer = (keyId: string) => Promise<Uint8Array>;

export function createKeyLoader(server: LicenceServer) {
  const licenceFor = memoizeAsync(server);
  const stats = { retries: 0 };

  async function load(keyId: string, signal?: AbortSignal): Promise<Uint8Array | undefined> {
    while (!signal?.aborted) {
      const licence = await licenceFor(keyId).catch(() => undefined);
      if (licence) return licence;
      stats.retries++;
    }
  }

  return { load, stats };
}
