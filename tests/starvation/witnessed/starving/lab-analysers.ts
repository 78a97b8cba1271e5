interface Analyser {
  id: string;
  session(): Promise<void>;
}

export async function superviseAnalysers(analysers: Analyser[], signal: AbortSignal) {
  const offline = new Set<string>();
  const sessions = analysers.map((analyser) =>
    analyser.session().then(() => analyser.id, () => analyser.id),
  );

  while (!signal.aborted && offline.size < analysers.length) {
    const id = await Promise.race(sessions);
    offline.add(id);
  }

  return [...offline];
}
