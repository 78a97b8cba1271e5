export function rateBook(fetchRate) {
  const latest = new Map();
  return {
    async current(pair) {
      if (latest.has(pair)) return latest.get(pair);
      const rate = await fetchRate(pair);
      latest.set(pair, rate);
      setTimeout(() => latest.delete(pair), 1000);
      return rate;
    },
  };
}
