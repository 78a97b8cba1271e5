export function createStepper({ schedule, world }) {
  const step = () => {
    world.time += 1 / 60;
    Promise.resolve(world.time)
      .then((time) => (world.rendered = time))
      .finally(() => schedule(step));
  };
  return { start: step };
}
