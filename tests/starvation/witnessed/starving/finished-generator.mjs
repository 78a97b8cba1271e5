async function* pagesOf(items) {
  for (let at = 0; at < items.length; at += 10) yield items.slice(at, at + 10);
}

export async function firstMatch(items, wanted) {
  const pages = pagesOf(items);
  for (;;) {
    const { value } = await pages.next();
    if (value?.includes(wanted)) return value;
  }
}
