export async function uploadAll(files, upload, { concurrency = 4, onProgress } = {}) {
  const transfers = [];
  const failures = [];
  let active = 0;
  let finished = 0;

  const begin = async (file) => {
    active++;
    try {
      return await upload(file);
    } catch (error) {
      failures.push({ name: file.name, error });
      return null;
    } finally {
      active--;
      onProgress?.(++finished, files.length);
    }
  };

  for (const file of files) {
    while (active >= concurrency) {
      await Promise.race(transfers);
    }
    transfers.push(begin(file));
  }

  const urls = await Promise.all(transfers);
  return { urls: urls.filter(Boolean), failures };
}
