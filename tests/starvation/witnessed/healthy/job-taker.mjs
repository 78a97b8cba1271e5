const retries = [];

async function nextJob(queue, settings) {
  if (retries.length > 0) return retries.shift();
  if (await settings.getItem("paused")) return null;
  return await queue.pop();
}

export async function takeJob(queue, settings) {
  for (;;) {
    const job = await nextJob(queue, settings);
    if (job) return job;
  }
}
