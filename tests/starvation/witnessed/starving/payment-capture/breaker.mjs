export class CircuitBreaker {
  failures = 0;
  open = false;

  async call(request) {
    if (this.open) throw new Error('Circuit is open');
    try {
      const response = await request();
      this.failures = 0;
      return response;
    } catch (error) {
      if (++this.failures >= 3) this.trip();
      throw error;
    }
  }

  trip() {
    this.open = true;
    setTimeout(() => (this.open = false), 10_000);
  }
}
