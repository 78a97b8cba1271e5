export async function retry<T>(job: () => Promise<T>, onRetry: (attempt: number) => void): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await job();
    } catch (error) {
      if (attempt === 3) throw error;
      onRetry(attempt);
      await new Promise((resolve) => setTimeout(resolve, 500 * attempt));
    }
  }
}
