export function createFuzzer(budgetMs) {
  let exhausted = false;
  const seen = new Set();

  const mutate = async (input) => (input * 31 + 7) % 1009;
  const remember = async (input) => {
    seen.add(await mutate(input));
  };

  return {
    async run(seed) {
      const timer = setTimeout(() => (exhausted = true), budgetMs);
      try {
        do {
          await remember(seed++);
        } while (!exhausted);
      } finally {
        clearTimeout(timer);
      }
      return seen.size;
    },
  };
}
