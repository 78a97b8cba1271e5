const held = new Set();

export class SlotHeld extends Error {}

export async function hold(theatre) {
  if (held.has(theatre)) throw new SlotHeld(theatre);
  held.add(theatre);
  return () => held.delete(theatre);
}
