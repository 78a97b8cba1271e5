const pages = new Map();

async function load(cursor) {
  if (!pages.has(cursor)) pages.set(cursor, await (await fetch(`/items?after=${cursor}`)).json());
  return pages.get(cursor);
}

export async function all(cursor) {
  const items = [];
  while (cursor) {
    const page = await load(cursor);
    items.push(...page.items);
    cursor = page.next;
  }
  return items;
}
