function* bar() { yield 'C'; yield 'G'; }
async function* song() { while (true) yield* bar(); }
export async function play(synth) {
  for await (const note of song()) { synth.note = note; }
}
