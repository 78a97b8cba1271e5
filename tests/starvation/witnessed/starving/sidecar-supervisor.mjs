function spawnService(service) {
  return service.start().then((code) => ({ service, code }));
}

export async function supervise(services) {
  const exits = new Map(services.map((service) => [service.name, spawnService(service)]));
  const status = {};

  while (exits.size > 0) {
    const { service, code } = await Promise.race(exits.values());
    status[service.name] = code === 0 ? 'finished' : 'crashed';
    if (service.restart) {
      exits.set(service.name, spawnService(service));
    } else if (code !== 0) {
      exits.delete(service.name);
    }
  }
  return status;
}
