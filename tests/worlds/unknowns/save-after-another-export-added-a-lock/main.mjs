const lockedBy = new Map();

export function lock(pageId, user) {
  lockedBy.set(pageId, user);
}

export async function savePage(pageId, user) {
  console.log('@saving');
  if (lockedBy.has(pageId)) {
    console.warn('@lock-released', user);
    lockedBy.delete(pageId);
  }
  await Promise.resolve();
  console.log('@saved');
}
