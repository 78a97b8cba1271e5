const MAX_HOPS = 10;

export function createRationBus() {
  const pens = new Map();

  const reactions = {
    weighed: ({ pen, kg }) => send({ type: 'ration', pen, feedKg: kg * 0.025 }),
    ration({ pen, feedKg }) {
      pens.set(pen, { feedKg });
      send({ type: 'weighed', pen, kg: feedKg / 0.025 });
    },
  };

  function send(message, hops = 0) {
    if (hops > MAX_HOPS) return;
    queueMicrotask(() => reactions[message.type]?.(message, hops + 1));
  }

  return { send, pens };
}
