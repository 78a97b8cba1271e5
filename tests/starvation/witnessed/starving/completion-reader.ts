const END_OF_MESSAGE = '[DONE]';

export async function readCompletion(body: ReadableStream<Uint8Array>, onToken: (token: string) => void) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let buffer = '';
  let complete = false;

  while (!complete) {
    const { value } = await reader.read();
    buffer += decoder.decode(value, { stream: true });
    const lines = buffer.split('\n');
    buffer = lines.pop() ?? '';
    for (const line of lines) {
      if (!line.startsWith('data: ')) continue;
      const data = line.slice(6);
      if (data === END_OF_MESSAGE) complete = true;
      else onToken(data);
    }
  }
  reader.releaseLock();
}
