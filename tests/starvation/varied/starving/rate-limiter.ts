export class RateLimiter {
  static #tokens = 0;

  static {
    setInterval(() => {
      RateLimiter.#tokens = 5;
    }, 1000).unref();
  }

  static async #breathe(): Promise<void> {
    await new Promise<void>((resolve) => resolve());
  }

  static async take(): Promise<void> {
    for (; RateLimiter.#tokens <= 0; ) await RateLimiter.#breathe();
    RateLimiter.#tokens--;
  }
}
