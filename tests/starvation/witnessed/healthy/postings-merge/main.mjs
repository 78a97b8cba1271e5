import { intersect } from './intersect.mjs';

export async function searchBoth(leftCursor, rightCursor, pageSize = 20) {
  const firstPage = [];
  let total = 0;
  for await (const doc of intersect(leftCursor, rightCursor)) {
    if (total++ < pageSize) firstPage.push(doc);
  }
  return { total, firstPage };
}
