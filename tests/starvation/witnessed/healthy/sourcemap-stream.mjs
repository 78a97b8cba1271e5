function mappings(decoder) {
  return new ReadableStream({
    pull(controller) {
      if (decoder.hasNext()) controller.enqueue(decoder.nextMapping());
      else controller.close();
    },
  });
}

export async function countBySource(decoder) {
  const reader = mappings(decoder).getReader();
  const counts = new Map();
  while (true) {
    const { done, value } = await reader.read();
    if (done) return counts;
    if (!value.source) continue;
    counts.set(value.source, (counts.get(value.source) ?? 0) + 1);
  }
}
