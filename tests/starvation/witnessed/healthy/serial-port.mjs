export async function listen(port, onChunk) {
  while (port.readable) {
    const reader = port.readable.getReader();
    try {
      for (;;) {
        const { value, done } = await reader.read();
        if (done) break;
        onChunk(value);
      }
    } catch (error) {
      listen.lastError = error;
    } finally {
      reader.releaseLock();
    }
  }
}
