const ROUTES = ['/', '/cart', '/search'];

async function handle(route: string): Promise<number> {
  return route === '/cart' ? 401 : 200;
}

export async function hammer(durationMs: number): Promise<number> {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), durationMs);

  let requests = 0;
  while (!controller.signal.aborted) {
    const statuses = await Promise.all([handle(ROUTES[0]), handle(ROUTES[1]), handle(ROUTES[2])]);
    requests += statuses.length;
  }
  return requests;
}
