import { ConflictError, VersionedStore } from './store.mjs';

const store = new VersionedStore();

async function update(key, change) {
  while (true) {
    const { value, version } = await store.read(key);
    try {
      return await store.write(key, change(value), version);
    } catch (error) {
      if (error instanceof ConflictError) continue;
      throw error;
    }
  }
}

export function addTag(postId, tag) {
  return update(`tags:${postId}`, (tags = []) => [...new Set([...tags, tag])]);
}
