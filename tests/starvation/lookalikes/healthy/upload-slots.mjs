const MAX_PARALLEL = 3;

export async function uploadAll(files, upload) {
  const inFlight = new Set();
  const urls = [];

  for (const file of files) {
    while (inFlight.size >= MAX_PARALLEL) {
      await Promise.race(inFlight);
    }
    const job = upload(file).then((url) => urls.push(url));
    const slot = job.finally(() => inFlight.delete(slot));
    inFlight.add(slot);
  }

  await Promise.all(inFlight);
  return urls;
}
