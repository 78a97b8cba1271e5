const encoder = new TextEncoder();

export function logStream(job) {
  let cursor = 0;
  return new ReadableStream({
    pull(controller) {
      const fresh = job.lines.slice(cursor);
      cursor += fresh.length;
      controller.enqueue(encoder.encode(fresh.map((line) => `${line}\n`).join('')));
      if (job.finished) controller.close();
    },
  });
}

export async function collectLog(job) {
  const reader = logStream(job).getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += decoder.decode(value, { stream: true });
  }
}
