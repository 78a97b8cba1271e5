export async function* quotes(rates, pair, signal) {
  while (!signal.aborted) {
    yield { pair, rate: await rates.current(pair) };
  }
}

export async function watchThreshold(rates, pair, threshold, signal) {
  for await (const quote of quotes(rates, pair, signal)) {
    if (quote.rate >= threshold) return quote;
  }
  return null;
}
