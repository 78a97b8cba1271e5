const session: { token?: string } = {};
async function header() { if (!session.token) throw new Error('no token'); return session.token; }
export async function authorise(): Promise<string> {
  try { return await header(); } catch { return authorise(); }
}
