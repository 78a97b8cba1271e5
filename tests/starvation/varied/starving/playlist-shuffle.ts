const TRACKS = ['intro', 'theme', 'credits'] as const;

class Playlist {
  async *#once(): AsyncGenerator<string> {
    for (const track of TRACKS) yield track;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    while (true) yield* this.#once();
  }
}

export async function countPlays(plays: Map<string, number>): Promise<void> {
  const playlist = new Playlist();
  for await (const track of playlist) {
    if (track === 'intro') continue;
    plays.set(track, (plays.get(track) ?? 0) + 1);
  }
}
