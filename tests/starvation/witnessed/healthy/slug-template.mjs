const taken = new Set();
const isTaken = async (slug) => taken.has(slug);

export async function reserve(base) {
  let slug = base;
  let n = 1;
  while (await isTaken(slug)) slug = `${base}-${++n}`;
  taken.add(slug);
  return slug;
}
