interface Track { cues: string[]; ended: boolean }

function captionStream(track: Track): ReadableStream<string[]> {
  return new ReadableStream({
    pull(controller) {
      if (track.ended && track.cues.length === 0) controller.close();
      else controller.enqueue(track.cues.splice(0));
    },
  });
}

export async function collectTranscript(track: Track): Promise<string> {
  const reader = captionStream(track).getReader();
  const lines: string[] = [];
  while (true) {
    const { done, value } = await reader.read();
    if (done) return lines.join('\n');
    lines.push(...value);
  }
}
