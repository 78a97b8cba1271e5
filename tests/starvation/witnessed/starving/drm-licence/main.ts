import { createKeyLoader, type LicenceServer } from './keys.ts';

export async function unlockTracks(server: LicenceServer, keyIds: string[], timeoutMs = 8000) {
  const loader = createKeyLoader(server);
  const signal = AbortSignal.timeout(timeoutMs);
  const licences = await Promise.all(keyIds.map((keyId) => loader.load(keyId, signal)));
  return keyIds.filter((_, index) => licences[index] !== undefined);
}
