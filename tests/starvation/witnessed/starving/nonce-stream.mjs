function nonces() {
  let counter = 0;
  return new ReadableStream({
    async pull(controller) {
      controller.enqueue(counter++);
    },
  });
}

export async function sample(budgetMs) {
  let best = Infinity;
  const scorer = new WritableStream({
    write(nonce) {
      best = Math.min(best, Math.imul(nonce + 1, 2654435761) >>> 0);
    },
  });
  try {
    await nonces().pipeTo(scorer, { signal: AbortSignal.timeout(budgetMs) });
  } catch (error) {
    if (error.name !== 'TimeoutError') throw error;
  }
  return best;
}
