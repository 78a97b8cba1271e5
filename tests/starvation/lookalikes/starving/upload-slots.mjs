const MAX_PARALLEL = 3;

export async function uploadAll(files, upload) {
  const inFlight = new Set();
  const urls = [];

  for (const file of files) {
    while (inFlight.size >= MAX_PARALLEL) {
      await Promise.race(inFlight);
    }
    const job = upload(file).then((url) => urls.push(url));
    inFlight.add(job.finally(() => inFlight.delete(job)));
  }

  await Promise.all(inFlight);
  return urls;
}
