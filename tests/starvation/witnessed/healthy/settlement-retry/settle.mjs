export async function settle(clearing, batch) {
  while (!clearing.closed) {
    try {
      return await clearing.submit(batch);
    } catch (error) {
      if (error.permanent) throw error;
      await clearing.cooldown();
    }
  }
  return null;
}
