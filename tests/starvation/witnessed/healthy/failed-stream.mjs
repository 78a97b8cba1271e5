export async function follow(stream, onChunk) {
  const reader = stream.getReader();
  for (;;) {
    try {
      const { value, done } = await reader.read();
      if (done) return;
      onChunk(value);
    } catch (error) {
      follow.lastError = error;
      break;
    }
  }
}
