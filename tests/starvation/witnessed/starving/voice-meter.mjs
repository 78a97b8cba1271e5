const FRAME_SAMPLES = 128;
const SILENCE = new Float32Array(FRAME_SAMPLES);

function rms(frame) {
  let sum = 0;
  for (const sample of frame) sum += sample * sample;
  return Math.sqrt(sum / frame.length);
}

export function openVoiceLine() {
  const jitterBuffer = [];
  const meter = { level: 0, peak: 0 };
  let connected = true;

  const frames = new ReadableStream({
    pull(controller) {
      if (!connected) return controller.close();
      controller.enqueue(jitterBuffer.shift() ?? SILENCE);
    },
  });

  const finished = frames.pipeTo(
    new WritableStream({
      write(frame) {
        meter.level = meter.level * 0.8 + rms(frame) * 0.2;
        meter.peak = Math.max(meter.peak, meter.level);
      },
    }),
  );

  return {
    meter,
    feed: (frame) => jitterBuffer.push(frame),
    hangUp() {
      connected = false;
      return finished;
    },
  };
}
