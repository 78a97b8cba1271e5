async function skipTo(cursor, target) {
  if (cursor.doc >= target) return;
  await cursor.advance(target);
}

export async function* intersect(left, right) {
  while (!left.done && !right.done) {
    if (left.doc === right.doc) {
      yield left.doc;
      await skipTo(left, left.doc + 1);
    } else if (left.doc < right.doc) {
      await skipTo(left, right.doc);
    } else {
      await skipTo(right, left.doc);
    }
  }
}
