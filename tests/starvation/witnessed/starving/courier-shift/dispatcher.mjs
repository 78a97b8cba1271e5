export async function followBell(bell, route) {
  while (!route.closed) {
    await bell.rung;
    route.stops.push(...bell.collect());
  }
}
