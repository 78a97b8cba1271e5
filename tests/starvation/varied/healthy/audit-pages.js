const EVENTS = Array.from({ length: 250 }, (_, id) => ({ id }));

const page = (cursor) =>
  Promise.resolve({
    items: EVENTS.slice(cursor, cursor + 20),
    next: cursor + 20 < EVENTS.length ? cursor + 20 : null,
  });

export const collect = (cursor = 0, found = []) =>
  page(cursor).then(({ items, next }) => (next === null ? [...found, ...items] : collect(next, [...found, ...items])));
