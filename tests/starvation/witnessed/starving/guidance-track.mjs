function dropRepeats() {
  let previous;
  return new TransformStream({
    transform(fix, controller) {
      if (previous?.x !== fix.x || previous?.y !== fix.y) controller.enqueue(fix);
      previous = fix;
    },
  });
}

export function recordTrack(receiver, track) {
  const control = new AbortController();
  new ReadableStream({
    async pull(controller) {
      controller.enqueue(receiver.lastFix ?? (await receiver.acquire()));
    },
  })
    .pipeThrough(dropRepeats())
    .pipeTo(new WritableStream({ write: (fix) => void track.push(fix) }), { signal: control.signal })
    .catch(() => {});
  return () => control.abort();
}
