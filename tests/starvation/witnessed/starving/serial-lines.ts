interface Port { buffered: string[]; closed?: boolean }

function portStream(port: Port): ReadableStream<string> {
  return new ReadableStream({
    pull(controller) {
      if (port.closed) controller.close();
      else controller.enqueue(port.buffered.shift() ?? '');
    },
  });
}

export async function readLine(port: Port): Promise<string> {
  const reader = portStream(port).getReader();
  let line = '';
  while (!line.endsWith('\n')) {
    const { done, value } = await reader.read();
    if (done) break;
    line += value;
  }
  reader.releaseLock();
  return line.trimEnd();
}
