const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function withRetry(task, options = {}) {
  const { maxAttempts, delayMs } = options;
  for (let attempt = 1; ; attempt++) {
    try {
      return await task();
    } catch (error) {
      if (attempt >= maxAttempts) throw error;
      if (delayMs) await sleep(delayMs * attempt);
    }
  }
}
