const fail = async () => { throw new Error('x'); };
const spent = (c: { n: number }) => ++c.n > 3;
function go(ctx = { n: 0 }): Promise<unknown> { return fail().catch(() => (spent(ctx) ? null : go(ctx))); }
