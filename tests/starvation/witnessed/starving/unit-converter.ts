class Subject<T> {
  private listeners = new Set<(value: T) => void>();
  value?: T;

  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  next(value: T): void {
    this.value = value;
    for (const listener of this.listeners) queueMicrotask(() => listener(value));
  }
}

const round = (n: number) => Math.round(n * 10) / 10;

export function temperatureFields() {
  const celsius = new Subject<number>();
  const fahrenheit = new Subject<number>();
  celsius.subscribe((c) => fahrenheit.next(round(c * 1.8 + 32)));
  fahrenheit.subscribe((f) => celsius.next(round((f - 32) / 1.8)));
  return { celsius, fahrenheit };
}
