async function* rotation(tracks) {
  while (tracks.length > 0) {
    const order = tracks.toSorted(() => Math.random() - 0.5);
    yield* order;
  }
}

async function* where(source, accept) {
  for await (const item of source) {
    if (accept(item)) yield item;
  }
}

export async function broadcast(tracks, output, station) {
  const allowed = (track) => !(station.familyFriendly && track.explicit);
  for await (const track of where(rotation(tracks), allowed)) {
    await output.play(track);
    if (station.offAir) break;
  }
}
