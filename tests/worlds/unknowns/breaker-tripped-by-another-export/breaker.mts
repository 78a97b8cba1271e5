const THRESHOLD = 3;
let failures = 0;

export function recordFailure(): void {
  failures += 1;
}

async function coolDown(): Promise<void> {
  console.warn('@cooling-down');
  await new Promise((resolve) => setTimeout(resolve, 20));
  console.log('@half-open');
}

export async function admit(route: string): Promise<void> {
  console.log('@admitting', route);
  queueMicrotask(() => console.log('@counted'));
  if (failures >= THRESHOLD) await coolDown();
  console.log('@admitted', route);
}
